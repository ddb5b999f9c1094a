import Foundation
import SpeakboardCore

/// An optional C library, opened on first use. When it is missing, the error says what to install.
package struct SharedLibrary: @unchecked Sendable {
  private let handle: UnsafeMutableRawPointer
  /// Nil for a library that is only one of several to try, so that no time goes into naming its package.
  private let package: String?
  private let file: String

  /// `package` is a key of `package-names.txt`.
  package init(_ file: String, package: String?) throws(IOError) {
    guard let handle = dlopen(file, RTLD_LAZY) else { throw Self.missing(file, package: package) }
    self.handle = handle
    self.package = package
    self.file = file
  }

  /// The first of several versions that is installed.
  package init(anyOf files: [String], package: String) throws(IOError) {
    try self.init(files.first { dlopen($0, RTLD_LAZY) != nil } ?? files[0], package: package)
  }

  /// The installed files of a library whose name carries a version that we cannot know, newest first.
  package static func versions(of file: String, variables: [String: String]) -> [String] {
    // The loader's cache holds each library's name as a C string.
    let cache = try? Descriptor(path: "/etc/ld.so.cache", flags: O_RDONLY).contents()
    let cached = (cache ?? []).split(separator: 0).map { String(keeping: $0).fileName }
    let folders = variables["LD_LIBRARY_PATH", default: ""].split(separator: ":")
    let added = folders.flatMap { String($0).folderContents ?? [] }
    let names = Set(cached + added).filter { $0.hasPrefix(file + ".") }
    return names.sorted { $0.compare($1, options: .numeric) == .orderedDescending }
  }

  /// `Function` must be a `@convention(c)` type that matches the library's header.
  package func function<Function>(_ name: String) throws(IOError) -> Function {
    guard let symbol = dlsym(handle, name) else { throw Self.missing(file, package: package) }
    return unsafeBitCast(symbol, to: Function.self)
  }

  private static func missing(_ file: String, package: String?) -> IOError {
    guard let package else { return IOError(.phrase(.missingPackage, ["package": .name(file)])) }
    return .missingPackage(package)
  }
}
