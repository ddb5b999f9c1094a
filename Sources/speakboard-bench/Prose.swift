/// Sentences written for the benchmark. They hold no number or name, which a listener could spell in several ways.
enum Prose {
  static let sentences: [String] = [
    "The morning train was late again, because a tree had fallen across the line during the storm.",
    "Please leave the parcel with my sister if nobody answers the door before noon.",
    "She opened the window, watered the plants, and sat down to finish her letter.",
    "Our teacher said that the museum would close early while the roof was being repaired.",
    "Nobody remembered where the spare key was kept, so we waited outside in the rain.",
    "A small boat drifted past the bridge with its sail folded and its lamp still burning.",
    "Stir the soup slowly until it thickens, then add a little pepper and some fresh bread.",
    "The doctor asked him to walk every day and to drink more water with his meals.",
    "Most of the farmers had sold their sheep by the time the first snow reached the valley.",
    "When the music stopped, the children ran to find an empty chair near the wall.",
    "He saved the document, turned off the computer, and went to meet his brother at the station.",
    "The library lends maps and recordings as well as books, and it never charges a fee.",
    "After dinner we climbed the hill behind the village to watch the moon rise over the lake.",
    "Her garden was full of bees all summer, although she had planted very few flowers.",
  ]

  static let page: String = sentences.joined(separator: " ")

  /// In lower case, without punctuation.
  static func words(in text: String) -> [String] {
    text.lowercased().split { !$0.isLetter && !$0.isNumber && $0 != "'" }.map(String.init)
  }
}
