import SpeakboardCore
import SpeakboardFormats

/// The results of scripts, in the XML that CI servers read.
package enum JUnitReport {
  package typealias Case = (path: String, result: Result<[SpeakScript.Failure], InputError>)

  package static func text(_ cases: [Case]) -> String {
    let counts = counts(of: cases)
    var lines = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#,
      "<testsuites \(counts)>",
      "  <testsuite name=\"speakboard check\" \(counts)>",
    ]
    for (path, result) in cases {
      lines.append("    <testcase classname=\"speakboard\" name=\"\(escaped(path))\">\(body(for: result))</testcase>")
    }
    lines += ["  </testsuite>", "</testsuites>"]
    return lines.joined(separator: "\n")
  }

  private static func counts(of cases: [Case]) -> String {
    var failures = 0
    var errors = 0
    for (_, result) in cases {
      switch result {
      case .success([]): break
      case .success: failures += 1
      case .failure: errors += 1
      }
    }
    return "tests=\"\(cases.count)\" failures=\"\(failures)\" errors=\"\(errors)\""
  }

  private static func body(for result: Result<[SpeakScript.Failure], InputError>) -> String {
    switch result {
    case .success(let failures):
      guard let first = failures.first else { return "" }
      let message = "line \(first.line): \(first.step)"
      let details = failures.map(\.description).joined(separator: "\n")
      return "<failure message=\"\(escaped(message))\">\(escaped(details))</failure>"
    case .failure(let error):
      return "<error message=\"\(escaped(error.description))\"/>"
    }
  }

  /// XML cannot hold control characters or U+FFFE even as references, so they are named.
  private static func escaped(_ text: String) -> String {
    let printable = text.lines.map(Narrator.english.printable).joined(separator: "\n")
    return printable.unicodeScalars.map(spelling).joined()
  }

  private static func spelling(of scalar: Unicode.Scalar) -> String {
    switch scalar {
    case "&": "&amp;"
    case "<": "&lt;"
    case ">": "&gt;"
    case "\"": "&quot;"
    case _ where scalar.properties.isNoncharacterCodePoint: "\u{FFFD}"
    default: String(scalar)
    }
  }
}
