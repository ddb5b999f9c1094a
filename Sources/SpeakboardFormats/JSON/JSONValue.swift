/// JSON that Speakboard prints or stores. An object's members keep their order. What is read is a `JSON`.
package enum JSONValue: Sendable {
  package typealias Member = (name: String, value: JSONValue)

  /// Where the items of an array or the members of an object go.
  package enum Layout: Sendable {
    case oneLine
    case lineEach
  }

  case null
  case flag(Bool)
  case integer(Int)
  /// Must be finite.
  case number(Double)
  case string(String)
  case array([JSONValue], layout: Layout = .oneLine)
  case object([Member], layout: Layout = .oneLine)

  /// With no line break at its end.
  package var text: String { JSONWriter.text(of: self) }

  package static func strings(_ texts: [String]) -> JSONValue { .array(texts.map(JSONValue.string)) }
}

extension JSONValue: ExpressibleByDictionaryLiteral {
  /// A member whose value is nil is left out.
  package init(dictionaryLiteral elements: (String, JSONValue?)...) {
    var members: [Member] = []
    for case (let name, let value?) in elements {
      members.append((name, value))
    }
    self = .object(members)
  }
}
