import SwiftSyntax

/// The declarations in a set of files. A file is parsed when a name that it may declare is first looked up.
final class Project {
  private struct Extension {
    let syntax: ExtensionDeclSyntax
    let file: SourceFile
  }

  private static let fewFiles = 3

  let mentions: Mentions = Mentions()
  let largeViews: LargeViews = LargeViews()
  private(set) var isLoadedWhole: Bool = false
  /// The strings in the locale of the question that is being answered.
  var translations: Translations = Translations()

  private let paths: [String]
  private var index = NameIndex()
  private var files: [String: SourceFile] = [:]
  private var typesByName: [String: [DeclaredType]] = [:]
  private var typesByPath: [String: [DeclaredType]] = [:]
  private var frameworkTypes: [String: DeclaredType] = [:]
  private var enumerationsByCase: [String: [DeclaredType]] = [:]
  private var aliases: [String: TypeSyntax] = [:]
  private var globalAliases: Set<String> = []
  private var globalsByName: [String: [Declaration]] = [:]
  private var waitingExtensions: ArraySlice<Extension> = []

  init(paths: [String]) {
    self.paths = paths
    for path in paths {
      let bytes = SourceFile.bytes(at: path)
      index.add(bytes, at: path)
      mentions.add(bytes, at: path)
    }
  }

  /// `text` stands in for what is on the disk.
  func load(_ path: String, text: String? = nil) -> SourceFile {
    if let file = files[path] { return file }
    let file = SourceFile(path: path, text: text ?? String(decoding: SourceFile.bytes(at: path), as: UTF8.self))
    register([file])
    return file
  }

  /// Parses every file at once, on every core.
  func loadAll() {
    guard !isLoadedWhole else { return }
    register(SourceFile.parseAll(at: paths.filter { files[$0] == nil }))
    isLoadedWhole = true
  }

  /// How many files may declare a property or a method with this name.
  func fileCount(declaringMember name: String) -> Int { index.paths(declaring: name, as: .member).count }

  func types(in file: SourceFile) -> [DeclaredType] { typesByPath[file.path, default: []] }

  /// Of several types with this name, chooses the one in the nearest enclosing type, or else in the nearest file.
  func type(named name: String, from file: SourceFile?, inside context: DeclaredType? = nil) -> DeclaredType? {
    for case let enclosing? in sequence(first: context, next: { $0?.outer }) {
      if let nested = type(named: name, nestedIn: enclosing) { return nested }
      if let target = enclosing.aliases[name]?.name, target.hasPrefix("UI") { return frameworkType(target) }
    }
    // A name such as Constants is nested in hundreds of types, so only unindented declarations of a common name are
    // loaded. A rare name is loaded even if it is indented, since it may be under an #if.
    let isCommon = index.paths(declaring: name, as: .type).count > Self.fewFiles
    loadFiles(declaring: name, as: isCommon ? .globalType : .type)
    let topLevel = typesByName[name, default: []].filter { type in
      // An app cannot see the types of its tests, which may have names such as Text.
      type.outer == nil && (type.place?.file.isOfTests != true || file?.isOfTests == true)
    }
    if let nearest = Self.nearest(of: topLevel, to: file, by: { $0.place?.file }) { return nearest }
    guard let target = aliases[name]?.name, aliases[target] == nil else { return nil }
    loadFiles(declaring: target, as: .type)
    return typesByName[target]?.first
      ?? (globalAliases.contains(name) && target.hasPrefix("UI") ? frameworkType(target) : nil)
  }

  func type(named name: String, nestedIn outer: DeclaredType) -> DeclaredType? {
    loadExtensions(of: outer, declaring: name, as: .type)
    return typesByName[name]?.first { $0.outer === outer }
  }

  func type(_ syntax: TypeSyntax, from file: SourceFile?, inside context: DeclaredType?) -> DeclaredType? {
    guard let first = syntax.path.first else { return nil }
    var found = first == "Self" ? context : type(named: first, from: file, inside: context)
    for name in syntax.path.dropFirst() {
      found = type(named: name, nestedIn: found ?? frameworkType(first))
    }
    return found
  }

  /// Holds what the project adds to a type that it does not declare.
  func frameworkType(_ name: String) -> DeclaredType {
    if let type = frameworkTypes[name] { return type }
    let type = DeclaredType(name, kind: .other, place: nil, outer: nil)
    frameworkTypes[name] = type
    return type
  }

  /// The enums that have this case, for a `.name` whose context does not give its type.
  func enumerations(withCase name: String) -> [DeclaredType] { enumerationsByCase[name, default: []] }

  func globals(named name: String, from file: SourceFile) -> [Declaration] {
    loadFiles(declaring: name, as: .global)
    let all = globalsByName[name, default: []]
    let nearest = Self.nearest(of: all, to: file, by: \.file)
    return all.filter { $0.file === nearest?.file }
  }

  /// The type's members with this name, including those of its extensions but not inherited ones.
  func members(named name: String, of type: DeclaredType) -> [Declaration] {
    loadExtensions(of: type, declaring: name, as: .member)
    return type.membersByName[name, default: []]
  }

  /// A project may keep its environment values in its own type, whose name also ends in EnvironmentValues.
  func environmentValues(named name: String) -> [Declaration] {
    let types = index.environmentTypeNames.sorted().map { type(named: $0, from: nil) ?? frameworkType($0) }
    return types.flatMap { members(named: name, of: $0) }
  }

  func loadExtensions(of type: DeclaredType) { loadFiles(declaring: type.name, as: .typeExtension) }

  /// The type, then its superclasses, then the protocols of them all.
  func lineage(of type: DeclaredType) -> [DeclaredType] {
    if let known = type.lineage { return known }
    var lineage = [type]
    var searchedCount = 0
    while searchedCount < lineage.count {
      let child = lineage[searchedCount]
      for syntax in child.inherited {
        let parent = self.type(syntax, from: child.place?.file, inside: child.outer) ?? frameworkType(syntax.name ?? "")
        if !lineage.contains(where: { $0 === parent }) { lineage.append(parent) }
      }
      searchedCount += 1
    }
    let ordered = lineage.filter { $0.kind != .other } + lineage.filter { $0.kind == .other }
    type.lineage = ordered
    return ordered
  }

  private func loadExtensions(of type: DeclaredType, declaring name: String, as kind: NameIndex.Kind) {
    guard type.searched.insert(NameIndex.Entry(kind: kind, name: name)).inserted else { return }
    let extending = index.paths(declaring: type.name, as: .typeExtension).filter { files[$0] == nil }
    guard !extending.isEmpty else { return }
    let declaring = Set(index.paths(declaring: name, as: kind))
    for path in extending where declaring.contains(path) { _ = load(path) }
  }

  private func loadFiles(declaring name: String, as kind: NameIndex.Kind) {
    for path in index.paths(declaring: name, as: kind) { _ = load(path) }
  }

  private static func nearest<Item>(of items: [Item], to file: SourceFile?, by own: (Item) -> SourceFile?) -> Item? {
    guard items.count > 1, let file else { return items.first }
    func closeness(_ item: Item) -> Int { zip(own(item)?.path ?? "", file.path).prefix { $0 == $1 }.count }
    return items.max { closeness($0) < closeness($1) }
  }

  private func register(_ parsed: [SourceFile]) {
    for file in parsed {
      files[file.path] = file
      register(file.tree.statements.compactMap { $0.item.as(DeclSyntax.self) }, of: file, in: nil)
    }
    while let next = waitingExtensions.popFirst() { extend(with: next) }
  }

  private func register(_ declarations: [DeclSyntax], of file: SourceFile, in owner: DeclaredType?) {
    for syntax in declarations {
      if let conditional = syntax.as(IfConfigDeclSyntax.self) {
        register(conditional.activeDeclarations, of: file, in: owner)
      } else if let syntax = syntax.as(ExtensionDeclSyntax.self) {
        waitingExtensions.append(Extension(syntax: syntax, file: file))
      } else if let alias = syntax.as(TypeAliasDeclSyntax.self) {
        aliases[alias.name.name] = alias.initializer.value
        owner?.aliases[alias.name.name] = alias.initializer.value
        if owner == nil { globalAliases.insert(alias.name.name) }
      } else if let group = syntax.asProtocol(DeclGroupSyntax.self) {
        registerType(group, of: file, in: owner)
      } else if let owner {
        for member in Declaration.all(in: syntax, file: file, owner: owner) {
          owner.add(member)
          if member.enumCase != nil { enumerationsByCase[member.name, default: []].append(owner) }
        }
      } else {
        for global in Declaration.all(in: syntax, file: file, owner: nil) {
          globalsByName[global.name, default: []].append(global)
        }
      }
    }
  }

  private func registerType(_ group: any DeclGroupSyntax, of file: SourceFile, in outer: DeclaredType?) {
    guard let name = group.asProtocol(NamedDeclSyntax.self)?.name else { return }
    let place = SourceLine(file: file, syntax: Syntax(name))
    let type = DeclaredType(name.name, kind: Self.kind(of: group), place: place, outer: outer)
    typesByName[type.name, default: []].append(type)
    typesByPath[file.path, default: []].append(type)
    type.inherited = group.inheritanceClause?.inheritedTypes.map(\.type) ?? []
    guard !group.is(ProtocolDeclSyntax.self) else { return }
    register(group.memberBlock.members.map(\.decl), of: file, in: type)
  }

  private func extend(with addition: Extension) {
    let syntax = addition.syntax
    let type =
      type(syntax.extendedType, from: addition.file, inside: nil) ?? frameworkType(syntax.extendedType.name ?? "")
    type.inherited += syntax.inheritanceClause?.inheritedTypes.map(\.type) ?? []
    type.lineage = nil
    register(syntax.memberBlock.members.map(\.decl), of: addition.file, in: type)
  }

  private static func kind(of group: any DeclGroupSyntax) -> DeclaredType.Kind {
    switch group.introducer.text {
    case "struct": .structure
    case "class", "actor": .reference
    case "enum": .enumeration
    default: .other
    }
  }
}
