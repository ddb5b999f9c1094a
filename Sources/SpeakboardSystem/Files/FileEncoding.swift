import SpeakboardCore

/// How a document's text is stored, so that saving gives back the bytes that were not edited.
struct FileEncoding: Sendable {
  private static let marked: [FileEncoding] = [
    FileEncoding(name: "UTF-8", mark: [0xEF, 0xBB, 0xBF]), FileEncoding(name: "UTF-32LE", mark: [0xFF, 0xFE, 0, 0]),
    FileEncoding(name: "UTF-32BE", mark: [0, 0, 0xFE, 0xFF]), FileEncoding(name: "UTF-16LE", mark: [0xFF, 0xFE]),
    FileEncoding(name: "UTF-16BE", mark: [0xFE, 0xFF]),
  ]

  private(set) var name: String = "UTF-8"
  private(set) var mark: [UInt8] = []

  /// A byte-order mark decides. Without one it is the named encoding, else UTF-8. Nothing is guessed.
  static func of(_ bytes: [UInt8], named: String?) throws(Refusal) -> FileEncoding {
    let spelled = named?.uppercased().replacing("LATIN-", with: "LATIN") ?? "UTF-8"
    guard named == nil || Transcoder.knows(spelled) else {
      throw Refusal(.phrase(.unknownEncoding, ["encoding": .name(named ?? "")]))
    }
    let isWide = ["UTF-16", "UTF-32"].contains(spelled)
    return marked.first { bytes.starts(with: $0.mark) } ?? FileEncoding(name: isWide ? spelled + "LE" : spelled)
  }

  func decode(_ bytes: [UInt8]) throws(Refusal) -> TextBuffer {
    let body = bytes[mark.count...]
    let (text, isValid) = name == "UTF-8" ? Self.validPrefix(of: body) : roundTripPrefix(of: body)
    let buffer = TextBuffer(bytes: text)
    let start = (isValid ? text : body).prefix(8000)
    let zeros = start.count { $0 == 0 }
    // UTF-16 with no mark has a zero in every other place.
    let looksWide =
      zeros > 1 && zip(start, start.dropFirst()).allSatisfy { $0 != 0 || $1 != 0 } && zeros > start.count / 4
    if name == "UTF-8", looksWide { throw notText(line: 1, example: start.first == 0 ? "utf-16be" : "utf-16le") }
    if isValid ? zeros > 8 + start.count / 100 : zeros > 0 && name == "UTF-8" { throw Refusal(.phrase(.isBinary)) }
    guard isValid else { throw notText(line: buffer.lineNumber(at: buffer.count), example: "latin1") }
    return buffer
  }

  func encode(_ buffer: TextBuffer) throws(Refusal) -> [ArraySlice<UInt8>] {
    guard name != "UTF-8" else { return [mark[...]] + buffer.slices(in: buffer.whole) }
    do {
      return [mark[...], try Transcoder(source: "UTF-8", target: name).convert(buffer.bytes(in: buffer.whole))[...]]
    } catch {
      throw Refusal(
        .phrase(.cannotEncode, ["line": .number(buffer.lineNumber(at: error.consumed)), "encoding": .name(name)]))
    }
  }

  private func notText(line: Int, example: String) -> Refusal {
    Refusal(
      .phrase(.notText, ["line": .number(line), "encoding": .name(name), "option": .name("--encoding \(example)")]))
  }

  private static func validPrefix(of bytes: ArraySlice<UInt8>) -> (ArraySlice<UInt8>, isWhole: Bool) {
    do {
      _ = try UTF8Span(validating: bytes.span)
      return (bytes, true)
    } catch {
      return (bytes.prefix(error.byteOffsets.lowerBound), false)
    }
  }

  /// Text that would not be saved back as the same bytes counts as invalid.
  private func roundTripPrefix(of bytes: ArraySlice<UInt8>) -> (ArraySlice<UInt8>, isWhole: Bool) {
    do {
      let text = try Transcoder(source: name, target: "UTF-8").convert(bytes)[...]
      let back = (try? Transcoder(source: "UTF-8", target: name).convert(text)) ?? []
      return back[...] == bytes ? (text, true) : (text.prefix(zip(back, bytes).prefix { $0 == $1 }.count), false)
    } catch {
      return (error.output[...], false)
    }
  }
}
