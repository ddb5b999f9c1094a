import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Finds definitions, matches and files anywhere in the project of the document that is shown.
struct ProjectCommands: Sendable {
  /// In bytes. A longer selection is not offered as the text to search for.
  private static let longestOffer = 200

  private var searches = PromptHistory()

  /// The selected text, or else the name at the caret. Nil if there is neither.
  static func name(in document: Document) -> String? {
    let selected = document.selection.range
    let range = selected.isEmpty ? document.buffer.identifier(at: document.caret) : selected
    guard !range.isEmpty, range.count <= longestOffer, document.buffer.lineBreakCount(in: range) == 0 else {
      return nil
    }
    return document.buffer.string(in: range)
  }

  func askWhatToSearch(in document: Document) -> Event {
    let offer = Self.name(in: document)
    let title = Content.term(Command.searchProject)
    return .open(
      Prompt(
        offer.map { .phrase(.promptWithOffer, ["title": title, "text": .exactly($0)]) } ?? title, history: searches
      ) {
        .project(.ask($0.isEmpty ? offer ?? "" : $0))
      })
  }

  mutating func handle(
    _ step: ProjectStep, among list: inout DocumentList, shell: inout ShellCommands, isExact: Bool,
    in environment: Environment
  ) -> [Event] {
    guard let projects = environment.services.projects else { return [.refuse(.notHere)] }
    var scope = list.projectScope
    let progress = environment.progress
    do {
      switch step {
      case .ask(""): return [.refuse(.nothingToFind)]
      case .ask(let text):
        searches.add(text)
        return [.project(.search(text))]
      case .search(let text):
        let found = try projects.matches(of: text, isCaseSensitive: isExact, in: scope, progress: progress)
        guard !found.places.isEmpty else { return [.refuse(.notFound, ["text": .exactly(text)])] + found.caveats }
        shell.keep(found, matching: text, among: &list)
        return [.say(found.summary)] + found.caveats
      case .follow(let name):
        scope.owner = Self.owner(ofNameIn: list.current.body.document)
        return Self.go(to: try projects.definitions(of: name, in: scope, progress: progress), of: name)
      case .findFile(let typed, let offersNew):
        let line = String(typed.firstMatch(of: /(:[0-9]+){1,2}:?$/)?.0 ?? "")
        let found = try projects.files(named: String(typed.dropLast(line.count)), in: scope, progress: progress)
        return Self.offer(found, named: typed, line: line, offersNew: offersNew)
      }
    } catch {
      // A project that cannot be searched must not keep the user from starting a new file.
      if case .findFile(let name, offersNew: true) = step, error != .stopped { return [.documents(.open(name))] }
      return [.refuse(error)]
    }
  }

  private static func owner(ofNameIn document: Document) -> String? {
    let buffer = document.buffer
    let start = buffer.identifier(at: document.selection.range.lowerBound).lowerBound
    let before = buffer.string(in: buffer.scalarStart(start - 2)..<start)
    // Two dots make a range, or spread a list.
    guard before != "..", let joint = [".", "->", "::"].first(where: before.hasSuffix) else { return nil }
    return buffer.string(in: buffer.identifier(at: start - joint.utf8.count))
  }

  private static func go(to found: ProjectPlaces, of name: String) -> [Event] {
    let choices = found.places.map { place in
      let target = place.lineAndColumn
      return (place: place, opening: Event.request(.files(.open(place.path.path(from: found.root), .place(target)))))
    }
    guard let first = choices.first else { return [.refuse(.noDefinitionOf, ["name": .exactly(name)])] + found.caveats }
    guard choices.count > 1 else { return found.caveats + [first.opening] }
    let items = choices.map { place, opening in
      let line = Content.phrase(.lineNumber, ["line": .number(place.line)])
      return Menu.Item(.list([place.file, line, .text(place.text)]), opening)
    }
    return found.caveats + [.open(Menu(.phrase(.definitions), items: items))]
  }

  private static func offer(_ found: ProjectPlaces, named part: String, line: String, offersNew: Bool) -> [Event] {
    let new = Event.documents(.open(part))
    guard !found.places.isEmpty else { return offersNew ? [new] : [.refuse(.noMatch)] + found.caveats }
    var items = found.places.map { Menu.Item($0.file, .documents(.open($0.path.path(from: found.root) + line))) }
    if offersNew { items.append(Menu.Item(.list([.phrase(.newFile), .name(part)]), new)) }
    return found.caveats + [.open(Menu(.phrase(.inProject), items: items))]
  }
}

extension ProjectPlace {
  var lineAndColumn: LineAndColumn { LineAndColumn(line: line, column: column, holding: text) }

  /// The file's name comes before its folder, since it tells more.
  fileprivate var file: Content {
    guard path.pathParts.count > 1 else { return .name(path) }
    return .list([.name(path.fileName), .phrase(.inside, ["name": .name(path.parentFolder)])])
  }
}

extension ProjectPlaces {
  fileprivate var summary: Content {
    .list([.counted(.files, Set(places.map(\.path)).count), .counted(.placesFound, places.count)])
  }

  /// What the places leave out.
  fileprivate var caveats: [Event] {
    var caveats: [Event] = []
    if isCut { caveats.append(.say(.projectCut)) }
    if withheld > 0 { caveats.append(.say(.counted(.secretFilesLeftOut, withheld))) }
    if unread > 0 { caveats.append(.say(.counted(.filesNotSearched, unread))) }
    if let ctagsFailure { caveats.append(.say(.withoutCtags, ["reason": ctagsFailure.content])) }
    if isUnsure { caveats.append(.say(.noSureDefinition)) }
    return caveats
  }
}
