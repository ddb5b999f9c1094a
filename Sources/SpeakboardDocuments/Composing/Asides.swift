import SpeakboardCore

/// What a word processor's file holds in the middle of a paragraph, but is read after it.
struct Asides {
  fileprivate struct Note {
    let id: String
    let label: String
    let body: XMLNode?
  }

  /// Read after their paragraph.
  var textBoxes: [XMLNode] = []
  /// Read after the whole text.
  fileprivate var notes: [Note] = []
  fileprivate var labels: [String: String] = [:]

  func hasNote(_ id: String) -> Bool { labels[id] != nil }
}

/// The reader of a word processor's format.
protocol WordProcessorReader: FormatReader {
  var asides: Asides { get set }
}

extension WordProcessorReader {
  /// Writes the number that refers to a note. A note that is referred to again keeps its first label.
  mutating func refer(toNote id: String, label: String, body: XMLNode?) {
    if !asides.hasNote(id) {
      asides.labels[id] = label
      asides.notes.append(Asides.Note(id: id, label: label, body: body))
    }
    text.places.addAnchor("reference:" + id)
    text.write(asides.labels[id] ?? label, as: .note(.anchor("note:" + id)))
  }

  mutating func readTextBoxes() {
    for box in exchange(&asides.textBoxes, with: [])
    where !box.allText.allSatisfy(\.isBlank) || box.find("image") != nil {
      text.beginParagraph(named: .textBox)
      readChildren(of: box)
      text.endLine()
    }
  }

  /// Reads what is printed at the top or the foot of the pages, each text once. A bare page number is left out.
  mutating func readMargins(_ margins: [XMLNode], named name: Phrase) {
    var seen: Set<String> = []
    for margin in margins where margin.allText.contains(where: \.isLetter) && seen.insert(margin.allText).inserted {
      text.beginParagraph(named: name)
      readChildren(of: margin)
      text.endLine()
    }
  }

  /// A note may itself refer to further notes, which follow it.
  mutating func readNotes() {
    while !asides.notes.isEmpty {
      for note in exchange(&asides.notes, with: []) {
        text.separate(by: .paragraph)
        text.places.addAnchor("note:" + note.id)
        text.write(note.label, as: .note(.anchor("reference:" + note.id)))
        text.keepLine()
        if let body = note.body { readChildren(of: body) } else { text.writeNotice(.damagedPart) }
        text.endLine()
      }
    }
  }
}
