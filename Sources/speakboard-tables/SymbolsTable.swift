import SpeakboardCore
import SpeakboardFormats

/// A language's names for emoji and symbols, from the Unicode CLDR.
struct SymbolsTable {
  let file: CLDRFile

  func text() throws -> String {
    let spokenNames = try ["annotations", "annotationsDerived"].flatMap { folder in
      try file.tree(in: folder).descendants { $0["type"] == "tts" }
    }
    return CLDRFile.text(of: spokenNames.compactMap(line), from: "annotations")
  }

  private func line(for annotation: XMLTree) -> String? {
    guard let character = annotation["cp"], character.utf8.count > 1, annotation.text != CLDRFile.inherited else {
      return nil
    }
    // Skin tones are named by composing, which saves two thirds of the table.
    if character.unicodeScalars.dropFirst().contains(where: \.properties.isEmojiModifier) { return nil }
    let name = annotation.text.trimmed
    guard let reading = file.reading(of: name) else { return "\(character) = \(name)" }
    return "\(character) = \(name) | \(reading)"
  }
}
