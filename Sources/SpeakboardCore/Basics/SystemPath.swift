import Foundation

/// A file's name is any bytes at all, so it crosses to and from the system through these, which lose none.
extension String {
  /// For a C function that takes a path.
  package var systemPath: [CChar] {
    let bytes = StrayBytes.restoring(ArraySlice(utf8))
    return bytes.map(CChar.init(truncatingIfNeeded:)) + [0]
  }

  package var fileExists: Bool { access(systemPath, F_OK) == 0 }

  /// The folder that holds this path.
  package var parentFolder: String {
    guard let slash = unicodeScalars.lastIndex(of: "/") else { return "." }
    return slash == startIndex ? "/" : String(unicodeScalars[..<slash])
  }

  /// The last part of this path.
  package var fileName: String {
    guard let name = split(separator: "/").last else { return self }
    return String(name)
  }

  /// What follows the last dot of this name, in small letters.
  package var fileEnding: String? { split(separator: ".").dropFirst().last?.lowercased() }

  /// The names in this folder, in order. Nil if it cannot be listed.
  package var folderContents: [String]? {
    guard let folder = opendir(systemPath) else { return nil }
    defer { closedir(folder) }
    var names: [String] = []
    while let entry = readdir(folder), let name = entry.pointer(to: \.d_name) {
      names.append(String(systemText: UnsafeRawPointer(name).assumingMemoryBound(to: CChar.self)))
    }
    return names.filter { $0 != "." && $0 != ".." }.sorted()
  }

  /// A path, an argument or a variable, as the system gave it.
  package init(systemText: UnsafePointer<CChar>) {
    let bytes = ArraySlice(UnsafeRawBufferPointer(start: systemText, count: strlen(systemText)))
    self.init(decoding: StrayBytes.escaping(bytes), as: UTF8.self)
  }
}
