import SpeakboardCore
import SpeakboardFormats

/// The results of scripts, in the XML that CI servers read.
package enum JUnitReport {
  package typealias Case = (path: String, result: Result<[SpeakScript.Failure], InputError>)

  package static func text(_ cases: [Case]) -> String {
    var (failures, errors) = (0, 0)
    let lines = cases.map { path, result in
      var body = ""
      switch result {
      case .success(let found):
        guard let first = found.first else { break }
        failures += 1
        let details = found.map(\.description).joined(separator: "\n")
        body = "<failure message=\"\(escaped("line \(first.line): \(first.step)"))\">\(escaped(details))</failure>"
      case .failure(let error):
        errors += 1
        body = "<error message=\"\(escaped(error.description))\"/>"
      }
      return "    <testcase classname=\"speakboard\" name=\"\(escaped(path))\">\(body)</testcase>\n"
    }
    let counts = "tests=\"\(cases.count)\" failures=\"\(failures)\" errors=\"\(errors)\""
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites \(counts)>
        <testsuite name="speakboard check" \(counts)>
      \(lines.joined())  </testsuite>
      </testsuites>
      """
  }

  /// XML cannot hold control characters or U+FFFE even as references, so they are named.
  private static func escaped(_ text: String) -> String {
    let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
    let printable = text.lines.map(Narrator.english.printable).joined(separator: "\n")
    return printable.unicodeScalars.map {
      entities[$0] ?? ($0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : String($0))
    }.joined()
  }
}
