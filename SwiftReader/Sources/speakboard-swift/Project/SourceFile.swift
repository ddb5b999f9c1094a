import Dispatch
import Glibc
import SwiftOperators
import SwiftParser
import SwiftSyntax

/// A Swift file, parsed.
final class SourceFile {
  /// Larger files are generated data, and take seconds to parse.
  private static let byteLimit = 2 << 20

  let path: String
  let tree: SourceFileSyntax
  /// Whether the file is in a folder of tests.
  private(set) lazy var isOfTests: Bool = path.split(separator: "/").dropLast().contains { $0.hasSuffix("Tests") }
  /// The properties that may change, or lead to other changes, outside a key's action.
  private(set) lazy var watchedNames: Set<String> = WatchedNames.all(in: tree)
  private lazy var converter = SourceLocationConverter(fileName: path, tree: tree)
  private var wordsByCode: [SyntaxIdentifier: CodeWords] = [:]

  /// The place of the first syntax error.
  var firstFault: Syntax? {
    guard tree.hasError else { return nil }
    var fault = Syntax(tree)
    while let inner = fault.children(viewMode: .all).first(where: \.hasError) { fault = inner }
    return fault
  }

  convenience init(path: String, text: String) {
    self.init(path: path, tree: Self.tree(of: text))
  }

  private init(path: String, tree: SourceFileSyntax) {
    self.path = path
    self.tree = tree
  }

  /// Leaves out a file that is too large or is not UTF-8, since a question about it brings its text.
  static func parseAll(at paths: [String]) -> [SourceFile] {
    var trees = [SourceFileSyntax?](repeating: nil, count: paths.count)
    trees.withUnsafeMutableBufferPointer { buffer in
      // Each round writes only its own item.
      nonisolated(unsafe) let shared = buffer
      DispatchQueue.concurrentPerform(iterations: paths.count) { index in
        guard let text = String(validating: bytes(at: paths[index]), as: UTF8.self), !text.isEmpty else { return }
        shared[index] = tree(of: text)
      }
    }
    return zip(paths, trees).compactMap { path, tree in tree.map { SourceFile(path: path, tree: $0) } }
  }

  private static func tree(of text: String) -> SourceFileSyntax {
    // Swift 5 mode accepts all that Swift 6 does, and a few things more.
    let parsed = Array(text.utf8).withUnsafeBufferPointer { Parser.parse(source: $0, swiftVersion: .v5) }
    // Errors in folding are ignored, so a custom operator still parses, and its result is unknown.
    let folded = OperatorTable.standardOperators.foldAll(parsed) { _ in }
    return folded.as(SourceFileSyntax.self) ?? parsed
  }

  /// Empty for a file that cannot be read, or is too large.
  static func bytes(at path: String) -> [UInt8] {
    let descriptor = open(path, O_RDONLY | O_NONBLOCK)
    guard descriptor >= 0 else { return [] }
    defer { close(descriptor) }
    let size = lseek(descriptor, 0, SEEK_END)
    guard (1...byteLimit).contains(size) else { return [] }
    return Array(unsafeUninitializedCapacity: size) { buffer, count in
      count = max(pread(descriptor, buffer.baseAddress, size, 0), 0)
    }
  }

  /// The answer is kept, since the members of a class are asked about again for each of its subclasses and uses.
  func words(in code: Syntax) -> CodeWords {
    let words = wordsByCode[code.id] ?? CodeWords(code)
    wordsByCode[code.id] = words
    return words
  }

  func line(of syntax: some SyntaxProtocol) -> Int {
    converter.location(for: syntax.positionAfterSkippingLeadingTrivia).line
  }
}

/// Where something is written.
struct SourceLine {
  let file: SourceFile
  let syntax: Syntax

  var line: Int { file.line(of: syntax) }

  /// The name of the type whose declaration or extension holds this place.
  var typeName: String? {
    for outer in sequence(first: syntax, next: \.parent) {
      if let addition = outer.as(ExtensionDeclSyntax.self) { return addition.extendedType.name }
      if outer.isProtocol(DeclGroupSyntax.self) { return outer.asProtocol(NamedDeclSyntax.self)?.name.name }
    }
    return nil
  }
}
