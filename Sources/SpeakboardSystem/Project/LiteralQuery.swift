import Foundation
import SpeakboardCore

/// Text to be found as it is written.
struct LiteralQuery: Sendable {
  /// An accented letter can be one scalar or two, and the user hears no difference.
  private let spellings: Set<[UInt8]>
  private let isCaseSensitive: Bool
  private let isASCII: Bool

  init(_ text: String, isCaseSensitive: Bool) {
    let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
    let forms = [text, text.precomposedStringWithCanonicalMapping, text.decomposedStringWithCanonicalMapping]
    let written = forms.map(\.originalBytes)
    spellings = Set(isCaseSensitive ? written : written.map { Self.lowercased($0[...], onlyASCII: isASCII) })
    self.isCaseSensitive = isCaseSensitive
    self.isASCII = isASCII
  }

  /// Where the first matches start, in order.
  func offsets(in text: SearchableBytes, limit: Int) -> [Int] {
    let searched = isCaseSensitive ? text : SearchableBytes(Self.lowercased(text.bytes, onlyASCII: isASCII))
    return Array(spellings.flatMap { searched.offsets(of: $0, limit: limit) }.sorted().prefix(limit))
  }

  /// Every offset stays as it was, so the few letters whose small form has another length are left alone.
  private static func lowercased(_ bytes: ArraySlice<UInt8>, onlyASCII: Bool) -> [UInt8] {
    var result = bytes.map { $0 &- UInt8(ascii: "A") < 26 ? $0 | 0x20 : $0 }
    guard !onlyASCII else { return result }
    var known: [String: [UInt8]] = [:]
    for start in result.indices where result[start] >= 0xC2 {
      let range = start..<min(start + UTF8.length(startingWith: result[start]), result.count)
      guard let letter = String(validating: result[range], as: UTF8.self) else { continue }
      let small = known[letter] ?? Array(smallForm(of: letter).utf8)
      known[letter] = small
      if small.count == range.count { result.replaceSubrange(range, with: small) }
    }
    return result
  }

  /// Going by the capital gives the two small sigmas one form. The capital of ß is two letters, so ß stays.
  private static func smallForm(of letter: String) -> String {
    let small = letter.uppercased().lowercased()
    return small.unicodeScalars.count == 1 ? small : letter
  }
}
