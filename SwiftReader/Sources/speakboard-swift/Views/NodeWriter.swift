import SwiftSyntax

/// Describes views as records, for Speakboard to read.
struct NodeWriter {
  /// Nesting is limited, because Speakboard reads the records recursively.
  private static let depthLimit = 150

  let run: Run

  /// Where the controls that the evaluation has described were made, and used.
  var judgedControls: ReaderRecord {
    let places = Set((run.surroundings.judgedControls + run.surroundings.judgedUses).map(Self.spelled))
    return ReaderRecord("judged", children: places.sorted().map { ReaderRecord($0) })
  }

  func record(of node: Node, depth: Int = 0) -> ReaderRecord {
    if depth > Self.depthLimit, node.kind != .unknown { return record(of: Node(.unknown, at: node.place)) }
    let frame = Geometry.numbers(in: node.frame)
    let name = node.name.text ?? ""
    let translations = run.project.translations
    let isSeparator = run.hasAskedForSeparator && [node.title.text, name].contains(translations.decimalSeparator)
    let attributes: KeyValuePairs<String, String?> = [
      "file": node.place?.file.path,
      "line": node.place.map { String($0.line) },
      "definition": node.kind == .control ? node.definition.map(Self.spelled) : nil,
      "use": node.kind == .control ? node.use.map(Self.spelled) : nil,
      "axis": node.axis.rawValue,
      "isStack": Self.flag(node.isStack),
      "title": node.title.printed,
      "label": node.label.printed,
      "unspokenText": node.unspokenText,
      "hint": node.hint.printed,
      "value": node.value.printed,
      "isValueUnknown": Self.flag(node.value.isUnknown),
      "id": node.identifier.printed,
      "image": node.image.isUnknown ? "?" : node.image.printed,
      "imageMayChange": Self.flag(node.image.isGuess),
      "imageName": node.imageName.rawValue,
      "certainty": Self.certainty(of: node),
      "traits": node.traits.sorted().joined(separator: " "),
      "isElement": node.isElement.map(String.init),
      "hidesChildren": Self.flag(node.hidesChildren),
      "mayHideChildren": Self.flag(node.mayHideChildren),
      "isInert": Self.flag(node.isInert),
      "isHidden": Self.flag(node.isHidden),
      "frame": frame?.sides.map { String($0.rounded()) }.joined(separator: " "),
      "isMeasured": frame.map { String($0.isCertain) },
      "reference": node.reference,
      "ties": node.ties.map { "\($0.edge):\($0.target):\($0.targetEdge)" }.joined(separator: " "),
      "types": node.typeNames.joined(separator: " "),
      "codeNames": node.codeNames.joined(separator: " "),
      "variable": node.variable,
      "untranslated": translations.areExpected ? run.untranslated[name] : nil,
      "isMissingKey": Self.flag(run.missingKeys.contains(name)),
      "isSeparator": Self.flag(isSeparator),
      "effect": node.effect?.kind.rawValue,
      "typed": node.effect?.typed,
      "isAtEnd": Self.flag(node.effect?.isAtEnd == true),
      "needsText": Self.flag(node.effect?.needsText == true),
    ]
    return ReaderRecord(
      node.kind.rawValue, attributes, children: node.children.map { record(of: $0, depth: depth + 1) })
  }

  /// A false flag is left out, which keeps the answers for a whole app small.
  private static func flag(_ isSet: Bool) -> String? { isSet ? "true" : nil }

  private static func spelled(_ place: SourceLine) -> String {
    "\(place.line):\(place.syntax.position.utf8Offset):\(place.file.path)"
  }

  private static func certainty(of node: Node) -> String {
    let name = node.name
    if name.printed == nil, !name.isNothing { return "unknown" }
    let isSettled = node.label.isCertain && node.label.text?.isEmpty == false
    return name.isGuess || (node.isInDoubt && !isSettled) ? "likely" : "certain"
  }
}
