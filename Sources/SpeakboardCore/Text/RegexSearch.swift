import Foundation

/// Finds a regular expression in a document. The expression is used as it was typed, and only the text is folded.
struct RegexSearch {
  /// A piece of a replacement.
  private enum Part {
    case text(String)
    case group(Int)
    case lineEnd
  }

  private let pattern: TextPattern
  private let ignoresAccents: Bool
  /// By ear, é is the same whether or not the file stores its accent apart.
  private let composesAccents: Bool
  /// Then it has to see line ends as they are. Otherwise `\n` is any line end, whole.
  private let namesCarriageReturn: Bool

  init(_ source: String, isExact: Bool) throws(Refusal) {
    let options: NSRegularExpression.Options = isExact ? .anchorsMatchLines : [.anchorsMatchLines, .caseInsensitive]
    guard let pattern = TextPattern(source, options: options) else { throw Refusal(.phrase(.badPattern)) }
    self.pattern = pattern
    let syntax = source.replacing(#"\\"#, with: "")
    // A letter outside ASCII, a negated set, or a character's code or property is there to tell é from e.
    let singlesOutLetters = !source.allSatisfy(\.isASCII) || syntax.contains(/\[[\^:]|\\[xuUpPN0]/)
    ignoresAccents = !isExact && !singlesOutLetters
    composesAccents = !isExact && !source.allSatisfy(\.isASCII) && source.unicodeScalars.count == source.count
    namesCarriageReturn = syntax.contains(/\\(r|cM|015|(x|u00|x\{0*)0?[dD])/)
  }

  func matches(in buffer: TextBuffer, replacingWith template: String) throws(Refusal) -> [Change] {
    let lineBreak = namesCarriageReturn ? nil : buffer.lineBreak
    let folding = FoldedText.Folding(
      accents: ignoresAccents, letterCase: false, lineBreak: lineBreak, composes: composesAccents)
    let text = FoldedText(buffer.bytes(in: buffer.whole), folding: folding)
    var cursor = UTF16Cursor(bytes: text.bytes)
    func bytes(_ range: NSRange) -> Range<Int>? {
      guard range.location != NSNotFound else { return nil }
      return text.original(cursor.byteOffset(of: range.lowerBound)..<cursor.byteOffset(of: range.upperBound))
    }
    let parts = parts(of: template)
    var found: [Change] = []
    do {
      try pattern.scan(String(decoding: text.bytes, as: UTF8.self)) { match, _ in
        guard let match, let range = bytes(match.range) else { return }
        var replacement = ""
        for part in parts {
          switch part {
          case .text(let text): replacement += text
          case .group(let number): replacement += bytes(match.range(at: number)).map(buffer.string) ?? ""
          case .lineEnd: replacement += buffer.newline(at: range.lowerBound)
          }
        }
        found.append(Change(range: range, text: replacement))
      }
    } catch {
      throw Refusal(.phrase(.runawayPattern))
    }
    return found
  }

  private func parts(of template: String) -> [Part] {
    template.matches(of: /\$([0-9])|\\([nt\\$])|[^$\\]+|[$\\]/).map { match in
      if let number = match.1.flatMap({ Int($0) }), number <= pattern.expression.numberOfCaptureGroups {
        return .group(number)
      }
      switch match.2 {
      case "n": return .lineEnd
      case "t": return .text("\t")
      case let escaped?: return .text(String(escaped))
      case nil: return .text(String(match.0))
      }
    }
  }
}

/// Turns ICU's offsets into ours, by walking from the last one, which is always near.
private struct UTF16Cursor {
  let bytes: [UInt8]
  private var byte = 0
  private var unit = 0

  init(bytes: [UInt8]) { self.bytes = bytes }

  mutating func byteOffset(of target: Int) -> Int {
    while unit > target {
      repeat { byte -= 1 } while UTF8.isContinuation(bytes[byte])
      unit -= unitsHere
    }
    while unit < target {
      unit += unitsHere
      byte += UTF8.length(startingWith: bytes[byte])
    }
    return byte
  }

  private var unitsHere: Int { bytes[byte] >= 0xF0 ? 2 : 1 }
}
