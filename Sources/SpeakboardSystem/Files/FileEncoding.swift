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
  /// The user has said that it is UTF-8, so whatever is not is kept as it is.
  private var keepsStrayBytes = false

  init() {}

  private init(name: String, mark: [UInt8] = []) {
    self.name = name
    self.mark = mark
  }

  /// A byte-order mark decides. Without one it is the named encoding, else UTF-8. Nothing is guessed.
  static func of(_ bytes: [UInt8], named: String?) throws(Refusal) -> FileEncoding {
    let spelled = named?.uppercased().replacing("LATIN-", with: "LATIN").replacing("UTF8", with: "UTF-8") ?? "UTF-8"
    guard named == nil || Transcoder.knows(spelled) else {
      throw Refusal(.phrase(.unknownEncoding, ["encoding": .name(named ?? "")]))
    }
    let isWide = ["UTF-16", "UTF-32"].contains(spelled)
    var encoding = FileEncoding(name: isWide ? spelled + "LE" : spelled)
    // Damage can look like a mark, so a name wins over one that the rest of the file belies.
    if let found = marked.first(where: { bytes.starts(with: $0.mark) }),
      named == nil || found.name == encoding.name || (try? found.decode(bytes)) != nil
    {
      encoding = found
    }
    encoding.keepsStrayBytes = named != nil && spelled == "UTF-8" && encoding.name == "UTF-8"
    return encoding
  }

  func decode(_ bytes: [UInt8]) throws(Refusal) -> TextBuffer {
    let body = bytes[mark.count...]
    if keepsStrayBytes { return TextBuffer(bytes: StrayBytes.escaping(body)[...]) }
    let (text, isValid) = name == "UTF-8" ? Self.validPrefix(of: body) : roundTripPrefix(of: body)
    let buffer = TextBuffer(bytes: text)
    let start = (isValid ? text : body).prefix(8000)
    let zeros = start.count { $0 == 0 }
    // UTF-16 with no mark has a zero in every other place.
    let looksWide =
      zeros > 1 && zip(start, start.dropFirst()).allSatisfy { $0 != 0 || $1 != 0 } && zeros > start.count / 4
    if name == "UTF-8", looksWide { throw notText(line: 1, examples: [start.first == 0 ? "utf-16be" : "utf-16le"]) }
    if isValid ? zeros > 8 + start.count / 100 : zeros > 0 && name == "UTF-8" {
      throw Refusal(.phrase(.isBinary, ["option": Self.option("utf-16le"), "keeping": Self.option("utf-8")]))
    }
    guard isValid else {
      // Latin-1 takes any bytes, and would turn Windows' quotes and dashes into controls.
      throw notText(line: buffer.lineNumber(at: buffer.count), examples: ["windows-1252", "latin1"])
    }
    return buffer
  }

  /// Fails only for a character that the encoding cannot hold.
  func encode(_ buffer: TextBuffer) throws(Refusal) -> [ArraySlice<UInt8>] {
    if keepsStrayBytes { return [mark[...], StrayBytes.restoring(buffer.bytes(in: buffer.whole))[...]] }
    guard name != "UTF-8" else { return [mark[...]] + buffer.slices(in: buffer.whole) }
    do {
      return [mark[...], try Transcoder(source: "UTF-8", target: name).convert(buffer.bytes(in: buffer.whole))[...]]
    } catch {
      throw Refusal(
        .phrase(.cannotEncode, ["line": .number(buffer.lineNumber(at: error.consumed)), "encoding": .name(name)]))
    }
  }

  private static func option(_ encoding: String) -> Content { .name("--encoding \(encoding)") }

  private func notText(line: Int, examples: [String]) -> Refusal {
    let options = examples.filter { $0.uppercased() != name }.map(Self.option)
    let arguments: [String: Content] = [
      "line": .number(line), "encoding": .name(name), "option": .list(options), "keeping": Self.option("utf-8"),
    ]
    return Refusal(.phrase(.notText, arguments))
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
