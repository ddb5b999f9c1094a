import Foundation
import SpeakboardNarration
import SpeakboardText

/// Reads the small files that configure or describe something: settings, layouts, forms and scripts.
package enum TextFile {
  package static let megabyteLimit: Int = 16
  private static let byteLimit = megabyteLimit << 20
  private static let declaredEncodings: KeyValuePairs<String, String.Encoding> = [
    "iso-8859-1": .isoLatin1, "windows-1252": .windowsCP1252,
  ]

  private static var tooLarge: IOError { IOError(.counted(.tooLarge, megabyteLimit)) }

  /// Takes a regular file, or a pipe such as a shell's `<(...)`.
  package static func data(_ path: String) throws(IOError) -> Data {
    // Opening a pipe that has no writer must not wait for one.
    let descriptor = open(path.systemPath, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)
    guard descriptor >= 0 else { throw errno == EACCES ? .noPermission : IOError(.phrase(.noFile)) }
    let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    let count = try bytesToRead(from: descriptor)
    // The descriptor is made blocking for the read, or a slow writer's pipe would seem empty.
    _ = fcntl(descriptor, F_SETFL, 0)
    let data = (try? file.read(upToCount: count)) ?? Data()
    guard data.count <= byteLimit else { throw tooLarge }
    return data
  }

  /// UTF-8, unless a byte-order mark names another encoding.
  package static func read(_ path: String) throws(IOError) -> String { try text(of: ArraySlice(data(path))) }

  /// XML may instead be in the encoding that its first line declares.
  package static func readXML(_ path: String) throws(IOError) -> String {
    let bytes = try data(path)
    let declaration = String(decoding: bytes.prefix(80).prefix { $0 != UInt8(ascii: ">") }, as: UTF8.self).lowercased()
    let encoding = declaredEncodings.first { declaration.containsBytes(of: $0.key) }?.value
    if let encoding, let text = String(data: bytes, encoding: encoding) { return text }
    return try text(of: ArraySlice(bytes))
  }

  private static func text(of bytes: ArraySlice<UInt8>) throws(IOError) -> String {
    let mark = ByteOrderMark(atStartOf: bytes) ?? .utf8
    guard let text = mark.text(of: bytes), !text.hasStrayBytes, !text.utf8.contains(0) else {
      throw IOError(.phrase(.notUnicode))
    }
    return text
  }

  private static func bytesToRead(from descriptor: Int32) throws(IOError) -> Int {
    var status = stat()
    fstat(descriptor, &status)
    switch status.st_mode & S_IFMT {
    case S_IFREG:
      guard status.st_size <= byteLimit else { throw tooLarge }
      return Int(status.st_size)
    case S_IFIFO:
      // A pipe has no size, so one byte past the limit is read to find out whether it is too large.
      return byteLimit + 1
    case S_IFDIR: throw IOError(.phrase(.isFolder))
    default: throw IOError(.phrase(.notAFile))
    }
  }
}
