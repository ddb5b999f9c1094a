import Foundation
import FoundationXML
import SpeakboardCore

/// An XML element with its line.
package struct XMLTree: Sendable {
  package let name: String
  let line: Int
  package private(set) var children: [XMLTree] = []
  package private(set) var text: String = ""
  private let attributes: [String: String]

  private final class Builder: NSObject, XMLParserDelegate {
    var open: [XMLTree] = []
    var root: XMLTree?
    var failure: InputError?

    func parser(
      _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
      attributes: [String: String]
    ) {
      open.append(XMLTree(name: name, line: parser.lineNumber, attributes: attributes))
      if open.count > Limits.nesting {
        stop(parser, "more than \(Limits.nesting) levels of nesting, which is the limit")
      }
    }

    func parser(_ parser: XMLParser, didEndElement: String, namespaceURI: String?, qualifiedName: String?) {
      guard let element = open.popLast() else { return }
      if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
      if let last = open.indices.last, open[last].children.isEmpty { open[last].text += text }
    }

    func parser(_ parser: XMLParser, foundCDATA block: Data) {
      self.parser(parser, foundCharacters: String(decoding: block, as: UTF8.self))
    }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
      let place = open.last.map { " inside <\($0.name)>, which starts on line \($0.line)" } ?? ""
      failure = failure ?? InputError("broken XML\(place)", line: max(parser.lineNumber, 1))
    }

    private func stop(_ parser: XMLParser, _ message: String) {
      failure = failure ?? InputError(message, line: parser.lineNumber)
      parser.abortParsing()
    }
  }

  package init(_ data: Data) throws(InputError) {
    // XMLParser crashes on a byte that is not text.
    do { _ = try TextFile.decode(data) } catch { throw InputError(error) }
    // XML forbids blank lines before the declaration, but a pasted capture often has them.
    let mark = data.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
    let blanks = data.dropFirst(mark).prefix { [0x20, 0x09, 0x0A, 0x0D].contains($0) }
    var body = data.dropFirst(mark + blanks.count)
    guard !body.isEmpty else { throw InputError("the file is empty") }
    if !blanks.isEmpty, let end = body.firstIndex(of: UInt8(ascii: ">")) {
      body = body[...end] + blanks + body[(end + 1)...]
    }
    // `uiautomator dump /dev/tty` prints a line of its own after the XML.
    if let end = body.suffix(200).range(of: Data("</hierarchy>".utf8)) { body = body[..<end.upperBound] }
    let (parser, builder) = (XMLParser(data: Data(body)), Builder())
    parser.delegate = builder
    _ = parser.parse()
    guard builder.failure == nil, parser.parserError == nil, let root = builder.root else {
      let cut = builder.open.last.map { "the file ends inside <\($0.name)>" } ?? "it has no root element"
      throw builder.failure ?? InputError("broken XML: \(cut)", line: max(parser.lineNumber, 1))
    }
    self = root
  }

  private init(name: String, line: Int, attributes: [String: String]) {
    self.name = name
    self.line = line
    self.attributes = attributes
  }

  /// An empty attribute counts as absent.
  package subscript(attribute: String) -> String? { attributes[attribute].flatMap { $0.isEmpty ? nil : $0 } }

  var attributeNames: [String] { Array(attributes.keys) }

  func child(_ name: String) -> XMLTree? { children.first { $0.name == name } }

  func child(key: String) -> XMLTree? { children.first { $0.attributes["key"] == key } }

  package func descendants(where matches: (XMLTree) -> Bool) -> [XMLTree] {
    var found: [XMLTree] = []
    collect(into: &found, matches)
    return found
  }

  private func collect(into found: inout [XMLTree], _ matches: (XMLTree) -> Bool) {
    for child in children {
      if matches(child) { found.append(child) }
      child.collect(into: &found, matches)
    }
  }
}
