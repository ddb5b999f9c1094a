import SpeakboardCore

/// The named places of a document that is being written: its anchors, its print pages and its table of contents.
struct DocumentPlaces {
  /// An entry of a table of contents or of a list of pages.
  struct Entry {
    var title: String
    var level: Int
    var anchor: String
  }

  var listedContents: [Entry] = []
  /// If a book lists its pages, the list counts, and not the page breaks in its text.
  var listedPages: [Entry] = []
  private(set) var anchors: [String: Int] = [:]
  private var pageBreaks: [TextMarks.Page] = []
  /// These stand at the next word.
  private var waitingAnchors: [String] = []
  private var waitingPages: [String] = []

  var pages: [TextMarks.Page] {
    let listed = located(listedPages).map { TextMarks.Page(label: $0.entry.title, start: $0.start) }
    return listed.isEmpty ? pageBreaks : listed
  }

  var contents: [Landmark] {
    located(listedContents).map { Landmark(role: .heading(level: $0.level), title: $0.title, range: $1..<$1) }
  }

  mutating func addAnchor(_ name: String) { waitingAnchors.append(name) }

  mutating func addPage(_ label: String) { waitingPages.append(label) }

  /// Gives the waiting anchors and pages their place. Of two anchors with one name, the first counts.
  mutating func settle(at offset: Int) {
    while let name = waitingAnchors.popLast() { anchors[name] = anchors[name] ?? offset }
    guard !waitingPages.isEmpty else { return }
    pageBreaks += exchange(&waitingPages, with: []).map { TextMarks.Page(label: $0, start: offset) }
  }

  private func located(_ entries: [Entry]) -> [(entry: Entry, start: Int)] {
    let found = entries.filter { !$0.title.isEmpty }.compactMap { entry in
      // An entry that names a missing place in a chapter still leads to the chapter.
      (anchors[entry.anchor] ?? anchors[String(entry.anchor.prefix { $0 != "#" })]).map { (entry: entry, start: $0) }
    }
    return found.sorted { $0.start < $1.start }
  }
}
