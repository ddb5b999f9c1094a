import SpeakboardNarration
import SpeakboardText

/// Asks for a file. Tab completes its name, and Up and Down go through the recent files and the matching ones.
///
/// Enter opens just what the line holds. A name that fits nothing here is looked for in the project, or starts a file.
package struct FilePicker: Dialog {
  private struct Candidate {
    var path: String
    var content: Content
  }

  package let title: Content = .phrase(.openPrompt)
  package let takesText: Bool = true
  private let browser: (any FileBrowser)?
  private let recent: [String]
  private let answer: @Sendable (String) -> Event
  /// The files that match what was typed last. Nil until they are asked for.
  private var candidates: [Candidate]?
  private var index: Int?

  package var opening: [Event] { [.say(title)] }

  package init(browser: (any FileBrowser)?, answer: @escaping @Sendable (String) -> Event) {
    self.browser = browser
    self.answer = answer
    recent = browser?.recentFiles ?? []
  }

  package mutating func handle(_ input: Input, typed: String, in environment: Environment) -> DialogStep {
    guard case .command(let command, _) = input else { return .edit }
    switch command {
    case .enter where typed.allSatisfy(\.isBlank): return .stay([.refuse(.pickerOfFilesHint)])
    case .enter where browser?.isFolder(typed) == true: return enter(typed.hasSuffix("/") ? typed : typed + "/")
    case .enter where Self.searchesProject(for: typed, in: environment) && !namesFile(typed):
      return .close([.project(.findFile(typed.trimmed, offersNew: true))])
    case .tab where searchesOnlyProject(for: typed, in: environment),
      .down where searchesOnlyProject(for: typed, in: environment):
      return .stay([.project(.findFile(typed.trimmed, offersNew: false))])
    case .enter: return .close([answer(typed)])
    case .tab where index != nil && !typed.hasSuffix("/"): return step(by: 1, from: typed)
    case .tab: return complete(typed)
    case .down, .up, .backTab: return step(by: command == .down ? 1 : -1, from: typed)
    case .readLine: return .stay([.say(.list([title, typed.isEmpty ? .phrase(.blank) : .name(typed)]))])
    case _ where [.moving, .editing].contains(command.group): return .edit
    default: return .stay([.refuse(.pickerOfFilesHint)])
    }
  }

  package mutating func didEdit(_ typed: String, in environment: Environment) -> [Event] {
    candidates = nil
    index = nil
    return []
  }

  /// A path that starts at a root, or at the working folder, is meant as it is.
  private static func searchesProject(for typed: String, in environment: Environment) -> Bool {
    environment.services.projects != nil && !typed.allSatisfy(\.isBlank)
      && !["/", "~", "./", "../"].contains(where: typed.trimmed.hasPrefix)
  }

  private func searchesOnlyProject(for typed: String, in environment: Environment) -> Bool {
    Self.searchesProject(for: typed, in: environment) && index == nil
      && (entries(fitting: typed) + recentFiles(holding: typed)).isEmpty
  }

  /// The name may have a line after it, as in `notes.txt:12`.
  private func namesFile(_ typed: String) -> Bool {
    [typed, typed.trimmed, String(typed.trimmed.prefix { $0 != ":" })].contains { browser?.isFile($0) == true }
  }

  private mutating func step(by step: Int, from typed: String) -> DialogStep {
    let all = candidates ?? recentFiles(holding: typed) + entries(fitting: typed)
    candidates = all
    guard !all.isEmpty else { return .stay([.refuse(.noMatch)]) }
    let target = index.map { $0 + step } ?? 0
    guard all.indices.contains(target) else { return .stay([.edge(step < 0 ? .top : .bottom)]) }
    index = target
    return .replace(all[target].path, [.say(.list([all[target].content, .position(target + 1, of: all.count)]))])
  }

  private mutating func complete(_ typed: String) -> DialogStep {
    var found = entries(fitting: typed)
    if found.isEmpty { found = recentFiles(holding: typed) }
    guard let first = found.first else { return .stay([.refuse(.noMatch)]) }
    if found.count == 1 {
      candidates = nil
      index = nil
      return first.path.hasSuffix("/") ? enter(first.path) : .replace(first.path, [.say(first.content)])
    }
    // When the matches share no longer prefix, Tab steps through them.
    let shared = found.reduce(first.path) { $0.commonPrefix(with: $1.path) }
    guard shared.count > typed.count, shared.folded.hasPrefix(typed.folded) else {
      if candidates == nil { candidates = found }
      return step(by: 1, from: typed)
    }
    candidates = found
    return .replace(shared, [.say(.list([.name(shared.fileName), .counted(.matches, found.count)]))])
  }

  private mutating func enter(_ folder: String) -> DialogStep {
    let inside = entries(fitting: folder)
    candidates = inside
    index = nil
    return .replace(
      folder, [.say(.list([Self.content(ofEntry: folder.fileName + "/"), .counted(.items, inside.count)]))])
  }

  /// The folder's entries whose names start with what follows the last slash or, failing that, contain it.
  private func entries(fitting typed: String) -> [Candidate] {
    let folder = typed.lastIndex(of: "/").map { String(typed[...$0]) } ?? ""
    let start = typed.dropFirst(folder.count).folded
    let names = (browser?.entries(in: folder) ?? []).filter { !$0.hasPrefix(".") || start.hasPrefix(".") }
    var fitting = names.filter { $0.folded.hasPrefix(start) }
    if fitting.isEmpty { fitting = names.filter { $0.folded.contains(start) } }
    return fitting.map { Candidate(path: folder + $0, content: Self.content(ofEntry: $0)) }
  }

  private func recentFiles(holding typed: String) -> [Candidate] {
    recent.filter { typed.isEmpty || $0.fileName.folded.contains(typed.folded) }.map { path in
      let folder = Content.name(path.parentFolder.fileName)
      return Candidate(path: path, content: .phrase(.recentFile, ["name": .name(path.fileName), "folder": folder]))
    }
  }

  private static func content(ofEntry name: String) -> Content {
    name.hasSuffix("/") ? .phrase(.folder, ["name": .name(name.fileName)]) : .name(name)
  }
}
