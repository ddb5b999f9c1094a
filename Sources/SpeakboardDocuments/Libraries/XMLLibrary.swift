import SpeakboardCore
import SpeakboardSystem

/// Parses XML and HTML with libxml2. It fetches nothing, and expands no entity that a file declares.
struct XMLLibrary {
  private typealias Text = UnsafePointer<UInt8>
  private typealias Parse =
    @convention(c) (
      UnsafePointer<UInt8>, Int32, UnsafePointer<CChar>?, UnsafePointer<CChar>?, Int32
    ) -> OpaquePointer?
  private typealias Step = @convention(c) (OpaquePointer) -> Int32
  private typealias Property = @convention(c) (OpaquePointer) -> Text?
  private typealias Free = @convention(c) (OpaquePointer) -> Void
  private typealias ErrorHandler = @convention(c) (UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Void

  /// The values of libxml2's `xmlReaderTypes`.
  private enum NodeType: Int32 {
    case element = 1
    case text = 3
    case characterData = 4
    case entity = 5
    case blanks = 13
    case keptBlanks = 14
  }

  private static let noNetwork: Int32 = 1 << 11
  /// Without this, the HTML parser stops at a depth that pages with unclosed tags do reach.
  private static let noLimits: Int32 = 1 << 19
  private static let ignoresDeclaredEncoding: Int32 = 1 << 21
  /// The value of `xmlErrorDomain` for bytes that do not fit their encoding.
  private static let encodingDomain: Int32 = 27
  private static let nodesBetweenReports = 4096

  private let progress: JobProgress
  private let openXML: Parse
  private let parseHTML: Parse
  private let walk: @convention(c) (OpaquePointer) -> OpaquePointer?
  private let setErrorHandler: @convention(c) (UnsafeMutableRawPointer?, ErrorHandler?) -> Void
  private let read: Step
  private let nodeType: Step
  private let depth: Step
  private let nextAttribute: Step
  private let name: Property
  private let value: Property
  private let freeReader: Free
  private let freeDocument: Free

  init(progress: JobProgress) throws(IOError) {
    let library = try SharedLibrary(anyOf: ["libxml2.so.2", "libxml2.so.16"], package: "libxml2")
    self.progress = progress
    openXML = try library.function("xmlReaderForMemory")
    parseHTML = try library.function("htmlReadMemory")
    walk = try library.function("xmlReaderWalker")
    setErrorHandler = try library.function("xmlSetStructuredErrorFunc")
    read = try library.function("xmlTextReaderRead")
    nodeType = try library.function("xmlTextReaderNodeType")
    depth = try library.function("xmlTextReaderDepth")
    nextAttribute = try library.function("xmlTextReaderMoveToNextAttribute")
    name = try library.function("xmlTextReaderConstName")
    value = try library.function("xmlTextReaderConstValue")
    freeReader = try library.function("xmlFreeTextReader")
    freeDocument = try library.function("xmlFreeDoc")
  }

  /// Nil unless all of it is well formed. An element for which `takes` returns true is left out of the tree.
  func xml(_ bytes: [UInt8], takes: @escaping (XMLNode) -> Bool = { _ in false }) -> XMLNode? {
    bytes.withUnsafeBufferPointer { buffer in
      guard let start = buffer.baseAddress else { return nil }
      return quietly {
        openXML(start, Int32(clamping: buffer.count), nil, nil, Self.noNetwork).flatMap {
          fill(XMLTree(takes: takes), from: $0)
        }
      }
    }
  }

  /// With `isUTF8` false, the page's own declaration tells its encoding. Nil if the bytes do not fit that.
  func html(_ bytes: [UInt8], isUTF8: Bool) -> XMLNode? {
    let options = Self.noNetwork | Self.noLimits | (isUTF8 ? Self.ignoresDeclaredEncoding : 0)
    let page = Self.numberingEntities(in: bytes[...])
    return quietly {
      guard let document = parseHTML(page, Int32(clamping: page.count), nil, isUTF8 ? "UTF-8" : nil, options) else {
        return nil
      }
      defer { freeDocument(document) }
      return walk(document).flatMap { fill(XMLTree { _ in false }, from: $0) }
    }
  }

  /// Keeps the library from printing its errors. Nil if it met bytes that it could not decode, where it stops.
  private func quietly(_ parse: () -> XMLNode?) -> XMLNode? {
    var hasWrongBytes = false
    let node = withUnsafeMutablePointer(to: &hasWrongBytes) { flag in
      setErrorHandler(flag) { flag, error in
        // An error's first field is its domain.
        if error?.load(as: Int32.self) == XMLLibrary.encodingDomain { flag?.storeBytes(of: true, as: Bool.self) }
      }
      defer { setErrorHandler(nil, nil) }
      return parse()
    }
    return hasWrongBytes ? nil : node
  }

  private func fill(_ empty: XMLTree, from reader: OpaquePointer) -> XMLNode? {
    defer { freeReader(reader) }
    var tree = empty
    for count in 0... {
      if count.isMultiple(of: Self.nodesBetweenReports), progress.isStopped { break }
      let status = read(reader)
      guard status == 1 else { return status == 0 ? tree.finish() : nil }
      let level = Int(depth(reader))
      if let node = node(at: reader) { tree.add(node, atDepth: level) }
    }
    return nil
  }

  private func node(at reader: OpaquePointer) -> XMLNode? {
    switch NodeType(rawValue: nodeType(reader)) {
    case nil: return nil
    case .element:
      var element = XMLNode(name: localName(at: reader))
      while nextAttribute(reader) == 1 { element.attributes.append((localName(at: reader), text(at: reader))) }
      return element
    case .entity:
      let name = localName(at: reader)
      return XMLNode(text: Entities.text(named: name) ?? "&\(name);")
    case .text, .characterData, .blanks, .keptBlanks: return XMLNode(text: text(at: reader))
    }
  }

  private func text(at reader: OpaquePointer) -> String { value(reader).map(String.init(cString:)) ?? "" }

  /// The HTML parser knows no prefixes, so they are taken off here.
  private func localName(at reader: OpaquePointer) -> String {
    guard var start = name(reader) else { return "" }
    var end = start
    while end.pointee != 0 {
      if end.pointee == UInt8(ascii: ":") { start = end + 1 }
      end += 1
    }
    return String(cString: start)
  }

  /// Before version 2.14, the library knows only the entities of HTML 4. By number, it knows them all.
  private static func numberingEntities(in bytes: ArraySlice<UInt8>) -> [UInt8] {
    var numbered: [UInt8] = []
    var rest = bytes
    while let distance = rest.firstOffset(of: UInt8(ascii: "&")) {
      let entity = Entities.first(in: rest.dropFirst(distance))
      numbered += rest.prefix(distance)
      numbered += (entity?.text.unicodeScalars.map { "&#\($0.value);" }.joined() ?? "&").utf8
      rest = rest.dropFirst(distance + (entity?.length ?? 1))
    }
    return numbered + rest
  }
}
