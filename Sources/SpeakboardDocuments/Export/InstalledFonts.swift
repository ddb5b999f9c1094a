import SpeakboardCore

/// Tells which characters a PDF cannot show. Each is drawn as an empty box, though the PDF's text still holds it.
struct InstalledFonts {
  private let ranges: Set<ClosedRange<UInt32>>

  /// Nil if fontconfig does not answer.
  init?(programs: Programs) {
    let command = ["fc-list", "--format=%{charset} "]
    guard let printed = try? programs.output(of: command, from: "", given: []).bytes else { return nil }
    let spans = Set(printed.split(separator: .space)).map { String(decoding: $0, as: UTF8.self) }
    ranges = Set(
      spans.compactMap { span in
        let ends = span.split(separator: "-").compactMap { UInt32($0, radix: 16) }
        return ends.min().flatMap { first in ends.max().map { first...$0 } }
      })
  }

  /// The text without the characters that no font has.
  func shownPart(of text: String) -> String {
    let lacking = Set(text.unicodeScalars).filter { scalar in
      !scalar.isASCII && !scalar.properties.isWhitespace && !ranges.contains { $0.contains(scalar.value) }
    }
    return String(String.UnicodeScalarView(text.unicodeScalars.filter { !lacking.contains($0) }))
  }
}
