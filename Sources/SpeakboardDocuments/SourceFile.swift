import SpeakboardCore
import SpeakboardSystem

/// The bytes of a file that is to be read, decompressed if they were in gzip.
struct SourceFile {
  private(set) var bytes: [UInt8]
  /// The file's name, without `.gz` if the file has been decompressed.
  private(set) var name: String
  /// Whether decompressing stopped at the size limit.
  private(set) var isCut: Bool = false

  /// Nil for a plain text.
  var format: PackedFormat? { PackedFormat(start: bytes[...], name: name) }

  init(bytes: [UInt8], name: String) {
    self.bytes = bytes
    self.name = name
  }

  init(at path: String, programs: Programs) throws(IOError) {
    guard let stored = try DocumentFile.read(path) else { throw IOError(.phrase(.noFile)) }
    bytes = stored
    name = path.fileName
    guard format == .gzip else { return }
    (bytes, isCut) = try programs.output(of: ["gzip", "--decompress"], from: "gzip", given: stored)
    if name.lowercased().hasSuffix(".gz") { name.removeLast(".gz".count) }
  }

  func text(in encoding: EncodingName?) throws(IOError) -> TextBuffer {
    try FileEncoding.of(bytes, named: encoding).decode(bytes)
  }
}
