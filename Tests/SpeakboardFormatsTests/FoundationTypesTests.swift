import Foundation
import SpeakboardCore
import SpeakboardFormats
import Testing

@testable import PortableSupport

/// The library takes strings, URLs and locales as a Swift test has them.
struct FoundationTypesTests {
  @Test(arguments: ["ios-source.xml", "android-source.xml", "debug-description.txt"])
  func aStringAndAURLAreReadAsThePathIs(name: String) throws {
    let expected = try Keyboard(contentsOfFile: fixture(name))
    #expect(try Keyboard(contentsOf: URL(filePath: fixture(name))) == expected)
    #expect(try Keyboard(capture: TextFile.read(fixture(name))).rows == expected.rows)
  }

  @Test func pageSourceInJSONIsACapture() throws {
    let json = #"{"value": "<AppiumAUT><XCUIElementTypeKey label='q'/></AppiumAUT>"}"#
    #expect(try Keyboard(capture: json).spoken == ["q"])
  }

  @Test func aFormIsReadFromAURL() throws {
    let form = try Form(contentsOf: URL(filePath: example("order.json")))
    #expect(try form.fields.map(\.label) == Form(contentsOfFile: example("order.json")).fields.map(\.label))
  }

  @Test func onlyFileURLsAreRead() throws {
    let url = try #require(URL(string: "data:pad.json"))
    let error = #expect(throws: InputError.self) { try Keyboard(contentsOf: url) }
    #expect(error?.description == "data:pad.json: not a file URL")
  }

  @Test(arguments: [
    ("de_DE@currency=EUR", "de_DE"), ("zh-Hans_CN", "zh_Hans_CN"), ("en_US_POSIX", "en_US"), ("es_419", "es_419"),
    ("fr", "fr"), ("de-CH-u-co-phonebk", "de_CH"), ("ca_ES_VALENCIA", "ca_ES"), ("", "en_US"),
  ])
  func aLocaleKeepsItsLanguageScriptAndRegion(given: String, identifier: String) {
    #expect(UserLocale(Locale(identifier: given)).identifier == identifier)
  }
}
