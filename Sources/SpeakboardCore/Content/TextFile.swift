import Foundation

/// Reads the small files that configure or describe something: settings, layouts, forms and scripts.
package enum TextFile {
  package static let megabyteLimit: Int = 16
  private static let byteLimit = megabyteLimit << 20
  private static let utf16ByteOrderMarks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

  private static var tooLarge: Refusal { Refusal(.counted(.tooLarge, megabyteLimit)) }

  /// Takes a regular file, or a pipe such as a shell's `<(...)`.
  package static func data(_ path: String) throws(Refusal) -> Data {
    // Opening a pipe that has no writer must not wait for one.
    let descriptor = open(path.systemPath, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)
    guard descriptor >= 0 else { throw Refusal(.phrase(errno == EACCES ? .noPermission : .noFile)) }
    let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    let count = try bytesToRead(from: descriptor)
    // Reading does wait, or a slow writer's pipe would seem empty.
    _ = fcntl(descriptor, F_SETFL, 0)
    let data = (try? file.read(upToCount: count)) ?? Data()
    guard data.count <= byteLimit else { throw tooLarge }
    return data
  }

  /// UTF-8, or UTF-16 with a byte-order mark.
  package static func read(_ path: String) throws(Refusal) -> String {
    let data = try data(path)
    let isWide = utf16ByteOrderMarks.contains { data.starts(with: $0) }
    guard let text = String(data: data, encoding: isWide ? .utf16 : .utf8), !text.utf8.contains(0) else {
      throw Refusal(.phrase(.notUnicode))
    }
    return text
  }

  private static func bytesToRead(from descriptor: Int32) throws(Refusal) -> Int {
    var status = stat()
    fstat(descriptor, &status)
    switch status.st_mode & S_IFMT {
    case S_IFREG:
      guard status.st_size <= byteLimit else { throw tooLarge }
      return Int(status.st_size)
    case S_IFIFO:
      // A pipe has no size, so one byte more shows that it is too large.
      return byteLimit + 1
    case S_IFDIR: throw Refusal(.phrase(.isFolder))
    default: throw Refusal(.phrase(.notAFile))
    }
  }
}
