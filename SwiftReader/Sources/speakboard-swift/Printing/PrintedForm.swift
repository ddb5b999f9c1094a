import SwiftSyntax

/// Where Swift takes the words from when it prints a value, which the conformances of its type decide.
enum PrintedForm {
  /// The number, the text, or the name of the case.
  case plain
  case description
  case unknown

  /// The raw types and protocols that leave the printing of a case alone.
  private static let plainConformances: Set<String> = TypeDoubts.plainNames.union(Types.realNames).union([
    "CaseIterable", "Identifiable", "Hashable", "Equatable", "Comparable", "Codable", "Decodable", "Encodable",
    "Sendable", "RawRepresentable", "Error",
  ])

  static func of(_ value: Value, in project: Project) -> PrintedForm {
    if let object = value.object { return of(object.type, in: project) }
    guard let choice = value.choice else { return .plain }
    let types = choice.type.map { [$0] } ?? project.enumerations(withCase: choice.name)
    let forms = types.map { of($0, in: project) }
    return forms.count == 1 || Set(forms) == [.plain] ? forms[0] : .unknown
  }

  private static func of(_ type: DeclaredType, in project: Project) -> PrintedForm {
    project.loadExtensions(of: type)
    let outside = Set(project.lineage(of: type).filter { $0.place == nil }.map(\.name))
    if outside.contains("TextOutputStreamable") { return .unknown }
    if !outside.isDisjoint(with: ["CustomStringConvertible", "NSObject"]) { return .description }
    guard let enumeration = type.place?.syntax.parent?.as(EnumDeclSyntax.self) else { return .unknown }
    // The cases of an enum that is shared with Objective-C have no names at run time.
    let isShared = enumeration.attributes.contains { $0.trimmedDescription.hasPrefix("@objc") }
    return !isShared && outside.isSubset(of: plainConformances) ? .plain : .unknown
  }
}
