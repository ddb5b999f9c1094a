import SwiftSyntax

/// A struct, class, enum or protocol of the project's, or a framework's type that the project extends.
final class DeclaredType {
  enum Kind {
    case structure, reference, enumeration, other
  }

  let name: String
  let kind: Kind
  /// Nil for a framework's type.
  let place: SourceLine?
  let outer: DeclaredType?
  var inherited: [TypeSyntax] = []
  /// The type aliases that are declared inside this type.
  var aliases: [String: TypeSyntax] = [:]
  /// The members, in the order of the source.
  private(set) var members: [Declaration] = []
  private(set) var membersByName: [String: [Declaration]] = [:]
  /// The names that have already been looked for in the files that extend this type.
  var searched: Set<NameIndex.Entry> = []
  /// A cache of `Project.lineage(of:)`, which is cleared when the type is extended.
  var lineage: [DeclaredType]?

  var cases: [EnumCaseElementSyntax] { members.compactMap(\.enumCase) }

  init(_ name: String, kind: Kind, place: SourceLine?, outer: DeclaredType?) {
    self.name = name
    self.kind = kind
    self.place = place
    self.outer = outer
  }

  func add(_ member: Declaration) {
    members.append(member)
    membersByName[member.name, default: []].append(member)
  }

  func inherits(_ name: String) -> Bool { inherited.contains { $0.name == name } }
}
