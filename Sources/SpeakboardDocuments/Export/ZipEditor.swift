import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Replaces members of a zip archive through libzip. The others keep their order and their compression.
enum ZipEditor {
  private typealias Name = UnsafePointer<CChar>

  private static let overwrites: UInt32 = 8192

  /// `changes` has a function for the text of each member that is to change.
  static func edit(_ bytes: [UInt8], in folder: MemoryFolder, changes: [String: (String) -> String]) throws(IOError)
    -> [UInt8]
  {
    let library = try ZipArchive.library()
    let open: @convention(c) (Name, Int32, UnsafeMutableRawPointer?) -> OpaquePointer? =
      try library.function("zip_open")
    let makeSource: @convention(c) (OpaquePointer, Name, UInt64, Int64) -> OpaquePointer? =
      try library.function("zip_source_file")
    let add: @convention(c) (OpaquePointer, Name, OpaquePointer, UInt32) -> Int64 = try library.function("zip_file_add")
    let close: @convention(c) (OpaquePointer) -> Int32 = try library.function("zip_close")
    let discard: @convention(c) (OpaquePointer) -> Void = try library.function("zip_discard")

    let old = try ZipArchive(bytes)
    var files: [String: String] = [:]
    for (name, change) in changes {
      guard let member = try old.member(name) else { throw .damagedFile }
      files[name] = try folder.store(Array(change(String(decoding: member, as: UTF8.self)).utf8), as: name.fileName)
    }
    let path = try folder.store(bytes, as: "archive.zip")
    guard let archive = open(path.systemPath, 0, nil) else { throw .damagedFile }
    let areAdded = files.allSatisfy { name, file in
      makeSource(archive, file.systemPath, 0, 0).map { add(archive, name, $0, overwrites) >= 0 } == true
    }
    guard areAdded, close(archive) == 0 else {
      defer { discard(archive) }
      throw IOError(errno: errno)
    }
    return try DocumentFile.read(path) ?? []
  }
}
