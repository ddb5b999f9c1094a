import SpeakboardNarration
import SpeakboardText

/// A document's headings or definitions: going to them, listing them, and naming those around the caret.
package struct Outline: Sendable {
  private static let mostEnclosing = 3

  private let landmarks: [Landmark]
  /// What the outline lists: the document's own table of contents if it has one, and else the landmarks.
  private let listed: [Landmark]
  /// What is said past the last landmark.
  private let ending: Phrase

  package init(of buffer: TextBuffer, named name: String?, syntax: Syntax, in environment: Environment) {
    var tags: [Tag] = []
    if syntax.kind == .code, let name, let programs = environment.services.shell {
      tags = programs.tags(in: buffer, named: name, progress: environment.progress)
    }
    let found = syntax.landmarks(in: buffer, tags: tags, progress: environment.progress)
    let contents = buffer.marks?.sections(in: buffer) ?? []
    landmarks = found.isEmpty ? contents : found
    listed = contents.isEmpty ? found : contents
    ending = [.code: .noDefinition, .diff: .noMoreFiles][syntax.kind] ?? .noHeading
  }

  package func go(isBackward: Bool, in document: inout Document) -> [Event] {
    let line = document.buffer.line(at: document.caret)
    let stops = landmarks.lazy.filter { $0.role != .entry }
    let found = isBackward ? stops.last { $0.start < line.lowerBound } : stops.first { $0.start > line.upperBound }
    guard let found else { return [.edge(ending)] }
    document.jump(to: found.start)
    // A heading of a converted document may hold a note, a formula or a change, which its title lacks.
    let speech = LineSpeech(buffer: document.buffer, style: Style(isForReading: true))
    if speech.headingLevel(of: document.buffer.line(at: found.start)) != nil, speech.row(at: found.start) == nil {
      return [.say(speech.content(at: found.start))]
    }
    guard found.role == .definition else { return [.say(Self.content(of: found))] }
    let number = Content.number(document.buffer.lineNumber(at: found.start))
    return [.say(.definitionAtLine, ["name": Self.content(of: found), "line": number])]
  }

  package func menu() -> Event {
    guard !listed.isEmpty else { return .refuse(.noOutline) }
    var open: [Landmark] = []
    let items = listed.map { landmark in
      open.removeAll { $0.range.upperBound < landmark.start }
      var parts = [Self.content(of: landmark)]
      if landmark.role == .definition, let outer = open.last { parts.append(Self.inside(outer)) }
      open.append(landmark)
      var item = Menu.Item(.list(parts), .document(.jump(to: landmark.start, saying: nil)))
      item.names = [landmark.title.trimmed]
      return item
    }
    return .open(Menu(.term(Command.outline), items: items))
  }

  /// The landmarks around the caret, innermost first. Among headings, the nearest is enough.
  package func enclosing(_ caret: Int, in buffer: TextBuffer) -> [Content] {
    let line = buffer.line(at: caret)
    let around = landmarks.filter { $0.role != .entry && $0.start <= line.upperBound && caret <= $0.range.upperBound }
    return around.suffix(around.last?.role == .definition ? Self.mostEnclosing : 1).reversed().map(Self.inside)
  }

  private static func inside(_ landmark: Landmark) -> Content { .phrase(.inside, ["name": title(of: landmark)]) }

  private static func content(of landmark: Landmark) -> Content {
    if let remark = landmark.remark {
      return .list([title(of: landmark), .phrase(remark.phrase, ["name": .label(remark.name)])])
    }
    guard case .heading(let level) = landmark.role else { return title(of: landmark) }
    return .phrase(.headingLevel, ["title": title(of: landmark), "level": .number(level)])
  }

  /// A definition's name is said as a label, without its underscores, since the user only has to recognize it.
  private static func title(of landmark: Landmark) -> Content {
    landmark.role == .definition ? .label(landmark.title) : .text(landmark.title)
  }
}
