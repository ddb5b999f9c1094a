import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Makes a file for other people from a document, and says what that file holds.
struct Exporting {
  /// How many of the missing words are said.
  private static let mostMissingWords = 8

  let pane: DocumentPane

  /// Enter alone takes a Word file beside the document. An ending alone, such as pdf, changes that file's format.
  var prompt: Event {
    let stem = pane.path?.withoutExtension
    let title = Content.term(Command.export)
    let offer = stem.map { Content.phrase(.promptWithOffer, ["title": title, "text": .name($0.fileName + ".docx")]) }
    return .open(
      Prompt(offer ?? title) { typed in
        let ending = typed.trimmed.isEmpty ? "docx" : typed.trimmed.lowercased().trimmingPrefix(".")
        let isEnding = ExportFormat(rawValue: String(ending)) != nil
        let target = isEnding ? stem.map { $0 + "." + ending } ?? "" : typed.trimmed
        return .document(.export(target, overwrites: false))
      })
  }

  /// Whether saving under this name means exporting. Text that is HTML already is saved as it is.
  func takesOver(savingAs name: String) -> Bool {
    guard let format = ExportFormat(ofFileNamed: name) else { return false }
    guard format == .html else { return true }
    let buffer = pane.body.document.buffer
    let first = buffer.character(at: buffer.skip(from: 0, upTo: buffer.count, while: \.isBlank))
    return pane.style.kind == .markdown || (pane.style.kind == .prose && first != nil && first != "<")
  }

  func export(to target: String, overwrites: Bool, in environment: Environment) -> [Event] {
    guard let exporter = environment.services.exporter else { return [.refuse(.notHere)] }
    guard let format = ExportFormat(ofFileNamed: target) else { return [.refuse(.exportNeedsFormat)] }
    let text = pane.body.document
    var request = ExportRequest(
      text, kind: pane.style.kind, source: pane.path, target: target, format: format,
      language: environment.vocabulary.textLocale.identifier.replacing("_", with: "-"))
    request.overwrites = overwrites
    do {
      let summary = try exporter.export(request, progress: environment.progress)
      let made = Content.list([.phrase(.exported, ["name": .name(target.fileName)])] + Self.parts(of: summary))
      let remarks = Self.changes(in: summary) + (text.isModified ? [.phrase(.textNotSaved)] : [])
      return [.say(made)] + Self.losses(in: summary) + remarks.map { .say($0) }
    } catch .alreadyExists {
      let question = Content.phrase(.overwriteExport, ["name": .name(target.fileName)])
      return [.open(Question(question, yes: [.document(.export(target, overwrites: true))], no: [.say(.cancelled)]))]
    } catch {
      return [.refuse(.exportFailed, ["reason": Self.reason(for: error)])]
    }
  }

  private static func reason(for failure: ExportFailure) -> Content {
    switch failure {
    case .alreadyExists, .isSource: .phrase(.isOwnFile)
    case .nothingToExport: .phrase(.nothingToExport)
    case .failed(let cause): cause.content
    }
  }

  private static func parts(of summary: ExportSummary) -> [Content] {
    let counts: KeyValuePairs<Phrase, Int> = [
      .pages: summary.pages, .headings: summary.headings, .tables: summary.tables, .lists: summary.lists,
      .links: summary.links, .notes: summary.notes, .pictures: summary.pictures,
    ]
    return [.counted(.words, summary.words)] + counts.filter { $0.value > 0 }.map { .counted($0.key, $0.value) }
  }

  /// How the file differs from the text, though no word that Markdown shows is lost.
  private static func changes(in summary: ExportSummary) -> [Content] {
    let counts: KeyValuePairs<Phrase, Int> = [
      .undescribedPictures: summary.undescribedPictures, .linksAsText: summary.linksAsText,
      .tagsAsText: summary.tagsAsText, .hiddenParts: summary.hiddenParts, .controlsAsSpaces: summary.controlCharacters,
    ]
    var changes = counts.filter { $0.value > 0 }.map { Content.counted($0.key, $0.value) }
    let fields = summary.unusedFields.map(Content.word)
    if !fields.isEmpty { changes.append(.phrase(.unusedFields, ["text": .list(fields)])) }
    if let title = summary.addedTitle { changes.append(.phrase(.addedTitle, ["text": .text(title)])) }
    return changes
  }

  private static func losses(in summary: ExportSummary) -> [Event] {
    let lost: [(Phrase, [Content])] = [
      (.wordsMissing, summary.missingWords.map(Content.word)),
      (.picturesMissing, summary.missingPictures.map(Content.name)),
    ]
    return lost.filter { !$1.isEmpty }.map { phrase, items in
      .refuse(phrase, ["count": .number(items.count), "text": .list(Array(items.prefix(mostMissingWords)))])
    }
  }
}
