// Parses the files that are named, and nothing else. The benchmark holds the audit of a whole app against this.
import Foundation
import SwiftParser

for path in CommandLine.arguments.dropFirst() {
  let tree = Parser.parse(source: String(decoding: try Data(contentsOf: URL(filePath: path)), as: UTF8.self))
  if tree.totalLength.utf8Length == 0 { print("\(path) is empty") }
}
