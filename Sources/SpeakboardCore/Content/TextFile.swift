import Foundation

/// Reads the small files that configure or describe something: settings, layouts, forms and scripts.
package enum TextFile {
  package static let megabyteLimit: Int = 16

  /// Takes a regular file, or a pipe such as a shell's `<(...)`.
  package static func data(_ path: String) throws(Refusal) -> Data {
    let descriptor = open(path.systemPath, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)
    guard descriptor >= 0 else { throw Refusal(.phrase(errno == EACCES ? .noPermission : .noFile)) }
    let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    var status = stat()
    fstat(descriptor, &status)
    let kind = status.st_mode & S_IFMT
    guard kind == S_IFREG || kind == S_IFIFO else { throw Refusal(.phrase(kind == S_IFDIR ? .isFolder : .notAFile)) }
    _ = fcntl(descriptor, F_SETFL, 0)
    let limit = megabyteLimit << 20
    guard status.st_size <= limit else { throw Refusal(.counted(.tooLarge, megabyteLimit)) }
    let data = (try? file.read(upToCount: kind == S_IFREG ? Int(status.st_size) : limit + 1)) ?? Data()
    guard data.count <= limit else { throw Refusal(.counted(.tooLarge, megabyteLimit)) }
    return data
  }

  /// UTF-8, or UTF-16 with a byte-order mark.
  package static func read(_ path: String) throws(Refusal) -> String {
    let data = try data(path)
    let isWide = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    guard let text = String(data: data, encoding: isWide ? .utf16 : .utf8), !text.utf8.contains(0) else {
      throw Refusal(.phrase(.notUnicode))
    }
    return text
  }
}
