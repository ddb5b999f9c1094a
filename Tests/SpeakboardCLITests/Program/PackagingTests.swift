import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardSystem

struct PackagingTests {
  static let availablePath = Unpacked.root + "/available"

  @Test(.needs(availablePath)) func everyDictionaryThatWeRecommendExists() throws {
    let names = try TextFile.read(Self.availablePath).utf8.split { " ,\n".utf8.contains($0) }
    let available = Set(names.map(Array.init))
    #expect(DictionaryPackages.byName.values.filter { !available.contains(Array($0.utf8)) } == [])
  }

  @Test(arguments: [
    ("nb_NO", "To use this, install the Debian package hunspell-no."),
    ("de_AT", "To use this, install the Debian package hunspell-de-at."),
    ("fi_FI", "Debian has no Hunspell dictionary for the language fi."),
    ("zh_CN", "Debian has no Hunspell dictionary for the language zh."),
  ])
  func aMissingDictionaryGetsTrueAdvice(identifier: String, advice: String) {
    let locale = UserLocale(identifier)
    #expect(Narrator.english.text(DictionaryPackages.advice(for: locale.languageCode, in: locale).content) == advice)
  }

  @Test func runningInstallsOnlyWhatEditingNeeds() throws {
    let steps = try Sandbox().run(["make", "--dry-run", "--directory", projectRoot, "run"]).lines
    let packages = "libespeak-ng-dev libpulse0 libasound2 libhunspell-1.7-0 hunspell-en-us editorconfig"
    #expect(steps.filter { $0.contains("-packages") } == ["scripts/install-packages " + packages])
  }
}
