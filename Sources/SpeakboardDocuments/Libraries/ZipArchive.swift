import Foundation
import SpeakboardCore
import SpeakboardSystem

/// A zip archive in memory, read through libzip. Only the members that are asked for are unpacked.
final class ZipArchive {
  /// What `zip_stat` fills in, laid out as libzip has it.
  struct Status {
    var valid: UInt64 = 0
    var name: UnsafePointer<CChar>?
    var index: UInt64 = 0
    var size: UInt64 = 0
    /// Room for the fields that we do not read.
    var others: (UInt64, UInt64, UInt64, UInt64) = (0, 0, 0, 0)
  }

  private typealias ErrorPlace = UnsafeMutableRawPointer?

  /// The most that one archive's members may unpack to, in all.
  static let megabyteLimit: Int = 128
  private static let ignoresCase: UInt32 = 1

  private let file: NSData
  private let archive: OpaquePointer
  private let status: @convention(c) (OpaquePointer, UnsafePointer<CChar>, UInt32, UnsafeMutableRawPointer) -> Int32
  private let openMember: @convention(c) (OpaquePointer, UInt64, UInt32) -> OpaquePointer?
  private let readMember: @convention(c) (OpaquePointer, UnsafeMutableRawPointer, UInt64) -> Int64
  private let closeMember: @convention(c) (OpaquePointer) -> Int32
  private let discard: @convention(c) (OpaquePointer) -> Void
  private var unpackedSize: UInt64 = 0

  init(_ bytes: [UInt8]) throws(IOError) {
    let library = try Self.library()
    let makeSource: @convention(c) (UnsafeRawPointer, UInt64, Int32, ErrorPlace) -> OpaquePointer? =
      try library.function("zip_source_buffer_create")
    let open: @convention(c) (OpaquePointer, Int32, ErrorPlace) -> OpaquePointer? =
      try library.function("zip_open_from_source")
    let freeSource: @convention(c) (OpaquePointer) -> Void = try library.function("zip_source_free")
    status = try library.function("zip_stat")
    openMember = try library.function("zip_fopen_index")
    readMember = try library.function("zip_fread")
    closeMember = try library.function("zip_fclose")
    discard = try library.function("zip_discard")
    // The library keeps pointing to the bytes, so they need an address that stays.
    file = NSData(bytes: bytes, length: bytes.count)
    guard let source = makeSource(file.bytes, UInt64(file.length), 0, nil) else { throw .damagedFile }
    guard let opened = open(source, 0, nil) else {
      freeSource(source)
      throw .damagedFile
    }
    archive = opened
  }

  deinit { discard(archive) }

  static func library() throws(IOError) -> SharedLibrary {
    try SharedLibrary(anyOf: ["libzip.so.5", "libzip.so.4"], package: "libzipN")
  }

  /// Refuses before anything is unpacked, if these members would together pass the limit.
  func checkSize(of names: [String]) throws(IOError) {
    let limit = UInt64(Self.megabyteLimit) << 20
    let total = names.reduce(unpackedSize) { $0 + min(status(of: $1)?.size ?? 0, limit + 1) }
    if total > limit { throw IOError(.counted(.unpacksTooLarge, Self.megabyteLimit)) }
  }

  /// Nil for a member that is missing or damaged.
  func member(_ name: String) throws(IOError) -> [UInt8]? {
    try checkSize(of: [name])
    guard let status = status(of: name), let member = openMember(archive, status.index, 0) else { return nil }
    defer { _ = closeMember(member) }
    unpackedSize += status.size
    // One more byte is asked for. That makes the library check the sum, and shows a size that was understated.
    var bytes = [UInt8](repeating: 0, count: Int(status.size) + 1)
    guard readMember(member, &bytes, status.size + 1) == status.size, readMember(member, &bytes, 1) == 0 else {
      return nil
    }
    bytes.removeLast()
    return bytes
  }

  private func status(of name: String) -> Status? {
    var found = Status()
    // The exact name is looked up by a hash, where ignoring case goes through all the names.
    let exists = [0, Self.ignoresCase].contains { status(archive, name, $0, &found) == 0 }
    return exists ? found : nil
  }
}

extension IOError {
  static let damagedFile: IOError = IOError(.phrase(.damagedFile))
}
