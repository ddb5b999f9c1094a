import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import Testing

@testable import PortableSupport
@testable import SpeakboardSystem

struct SystemPackagesTests {
  let sandbox: Sandbox
  var system: SystemPackages { SystemPackages(root: sandbox.folder) }

  init() throws {
    sandbox = try Sandbox()
    try sandbox.write("usr/bin/apt-get", "")
  }

  func becomeDebian(time64State: String, offering offered: String) throws {
    try sandbox.write("etc/debian_version", "")
    chmod(try sandbox.write("usr/bin/dpkg-query", "#!/bin/sh\necho \(time64State)\n"), 0o755)
    chmod(try sandbox.write("usr/bin/apt-cache", "#!/bin/sh\nprintf '%s\\n' \(offered)\n"), 0o755)
  }

  func advice(for package: String) -> String {
    Narrator.english.text(IOError.missingPackage(package, on: system).content)
  }

  @Test(arguments: [
    ("not-installed", "libasound2", "libasound2"), ("installed", "libasound2", "libasound2t64"),
    ("installed", "libvterm0", "libvterm0"), ("installed", "libicuN", "libicu100"),
  ])
  func debianGetsItsOwnReleasesName(time64State: String, package: String, name: String) throws {
    try becomeDebian(time64State: time64State, offering: "libicu76 libicu100 libicu4j-java libicu-dev")
    #expect(advice(for: package) == "To use this, install the Debian package \(name).")
  }

  @Test func aVersionIsNotMadeUp() throws {
    try becomeDebian(time64State: "not-installed", offering: "")
    #expect(advice(for: "libicuN") == "To use this, install ICU.")
  }

  @Test func anotherSystemNeverHearsOfDebian() {
    #expect(advice(for: "poppler-utils") == "To use this, install Poppler.")
    // These two projects have a digit in their own names.
    let suspects = SystemPackages.projects.keys.filter { advice(for: $0).contains(/Debian|\d\.$|-data/) }
    #expect(suspects.sorted() == ["libx11-data", "libxml2"])
    let dictionary = DictionaryPackages.advice(for: "de", in: UserLocale("de_AT"), on: system)
    #expect(
      Narrator.english.text(dictionary.content) == "To use this, install a Hunspell dictionary for the language de.")
  }

  @Test func everyPackageInTheSourcesIsInTheTable() throws {
    let pattern = #"(package(: String =|:)|missingPackage\(|content\(for:|debianName\(of:) ?"\K[^"]+"#
    let named = try sandbox.run(["grep", "-rhoP", pattern, projectRoot + "/Sources"]).lines
    #expect(named.contains("libvterm0"))
    #expect(named.filter { SystemPackages.projects[$0] == nil } == [])
  }
}
