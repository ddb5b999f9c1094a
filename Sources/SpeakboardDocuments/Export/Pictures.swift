import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Finds a text's pictures on this computer, so that no converter is given an address to fetch.
struct Pictures {
  private typealias Picture = (bytes: [UInt8], ending: String)

  /// The first bytes of the formats that every kind of document can show.
  private static let signatures: [String: [UInt8]] = [
    "png": [0x89, 0x50, 0x4E, 0x47], "jpeg": [0xFF, 0xD8, 0xFF], "gif": Array("GIF8".utf8),
  ]

  /// The folder of the text's own file.
  let textFolder: String
  let variables: [String: String]
  let memory: MemoryFolder
  let format: ExportFormat

  /// A picture that cannot be had leaves its description in brackets, or else its name.
  func embed(in draft: inout Draft) throws(IOError) {
    if format == .docx { takeOutOfNotes(in: &draft) }
    var sources: [String: String?] = [:]
    for address in draft.blocks.findAll(["Image"]).map(\.address) where !sources.keys.contains(address) {
      let source = try source(for: address, number: sources.count)
      sources.updateValue(source, forKey: address)
      if source == nil { draft.summary.missingPictures.append(address) }
    }
    draft.blocks = draft.blocks.replacing { node in
      guard node.name == "Image" else { return nil }
      guard let source = sources[node.address] ?? nil else { return [Self.standIn(for: node)] }
      return [.picture(at: source, description: Self.description(of: node), attributes: node[0])]
    }
    draft.summary.undescribedPictures = draft.blocks.findAll(["Image"]).count { $0[1].parts.isEmpty }
  }

  /// In a Word file's notes, pandoc writes a picture that points to nothing.
  private func takeOutOfNotes(in draft: inout Draft) {
    draft.summary.missingPictures += draft.blocks.findAll(["Note"]).flatMap { $0.findAll(["Image"]) }.map(\.address)
    draft.blocks = draft.blocks.replacing { note in
      note.name == "Note" ? [note.replacing { $0.name == "Image" ? [Self.standIn(for: $0)] : nil }] : nil
    }
  }

  private static func description(of picture: PandocNode) -> String {
    let words = picture[1].words.trimmed
    return words.isEmpty ? picture[2][1].string : words
  }

  private static func standIn(for picture: PandocNode) -> PandocNode {
    let description = description(of: picture)
    return .literal("[\(description.isEmpty ? picture.address.fileName : description)]")
  }

  /// A web page holds the picture itself. For an archive, pandoc takes a copy whose name tells nothing of the user.
  private func source(for address: String, number: Int) throws(IOError) -> String? {
    guard let picture = bytes(at: address).flatMap(Self.picture) else { return nil }
    // Without this program a drawing is blank in many word processors.
    if picture.ending == "svg", format == .docx, !ChildProcess.canFind("rsvg-convert", in: variables) { return nil }
    guard format == .html else { return try memory.store(picture.bytes, as: "\(number).\(picture.ending)").fileName }
    let type = picture.ending == "svg" ? "svg+xml" : picture.ending
    return "data:image/\(type);base64," + Data(picture.bytes).base64EncodedString()
  }

  private func bytes(at address: String) -> [UInt8]? {
    if let start = address.prefixMatch(of: /data:[^,]*;base64,/) {
      return Data(base64Encoded: String(address[start.range.upperBound...])).map(Array.init)
    }
    let written = String(address.trimmingPrefix("file://"))
    guard !written.contains("://"), !written.hasPrefix("//") else { return nil }
    let bare = String(written.prefix { $0 != "?" && $0 != "#" })
    let folders = UserFolders(environment: variables)
    let paths = [written, bare.removingPercentEncoding ?? bare].map { folders.expanded($0).path(from: textFolder) }
    return paths.first(where: \.fileExists).flatMap { try? DocumentFile.read($0) }
  }

  private static func picture(_ bytes: [UInt8]) -> Picture? {
    if let ending = signatures.first(where: { bytes.starts(with: $0.value) })?.key { return (bytes, ending) }
    return isWholeDrawing(String(decoding: bytes, as: UTF8.self)) ? (bytes, "svg") : nil
  }

  /// Whether this is an SVG drawing that points to nothing outside itself, and has no script.
  private static func isWholeDrawing(_ text: String) -> Bool {
    let outside = #"(?i)(href\s*=\s*["']|url\(\s*+["']?+)(?!#|data:(image/(png|jpe?g|gif)|font|application))"#
    let active = #"(?i)<script|<foreignObject|<!ENTITY|<\?xml-stylesheet|@import"#
    return text.prefix(1000).contains("<svg")
      && [outside, active].allSatisfy { text.range(of: $0, options: .regularExpression) == nil }
  }
}
