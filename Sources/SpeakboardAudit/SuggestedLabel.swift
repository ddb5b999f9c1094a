import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Proposes a label from what source code shows of a key.
enum SuggestedLabel {
  private static let labels = Table.sharedByKey("picture-names.txt").mapValues(\.text)
  /// The words of a picture's name that tell only of its style, its size or its kind.
  private static let styleWords: Set<String> = [
    "", "ic", "icon", "img", "image", "btn", "button", "action", "baseline", "outline", "outlined", "round", "rounded",
    "fill", "filled", "circle", "black", "white", "grey", "gray", "dark", "light", "small", "large", "dp", "pt", "px",
    "vector", "png", "md", "ab", "attr",
  ]
  private static let mostWords = 3

  /// Nil where nothing tells what the key does.
  static func text(for key: Key, isOnKeyboard: Bool, in language: Language) -> String? {
    // A label that suits one picture would be false beside the others.
    if key.origin.imageMayChange { return words(ofIdentifier: key.origin.identifier) }
    let byAction = name(for: key.action).map { language.text($0) }
    let byPicture = key.image.flatMap {
      label(forPicture: $0, isSymbol: key.origin.imageName == .symbol || $0.contains("."))
    }
    let suggestion =
      words(ofIdentifier: key.origin.identifier) ?? (isOnKeyboard ? byAction ?? byPicture : byPicture ?? byAction)
    return suggestion == key.label ? nil : suggestion
  }

  /// Whether a picture's name is already the label that would be suggested.
  static func isLabel(_ name: String) -> Bool { labels[name.lowercased()] == name }

  /// An identifier that was meant as a label, since it is written as words for people are.
  static func words(ofIdentifier identifier: String?) -> String? {
    guard let identifier, identifier.first?.isUppercase == true else { return nil }
    let words = identifier.split(separator: " ")
    let isPlain = words.allSatisfy { $0.allSatisfy(\.isLetter) && !$0.dropFirst().contains(where: \.isUppercase) }
    return isPlain && words.last?.lowercased() != "button" ? identifier : nil
  }

  private static func label(forPicture name: String, isSymbol: Bool) -> String? {
    // A filled cross clears a field or removes an item as often as it closes something.
    if ["xmark", "multiply", "x"].contains(where: { KeyMeaning.words(in: name) == [$0, "circle", "fill"] }) {
      return nil
    }
    let words = KeyMeaning.words(in: name).filter { !styleWords.contains($0) }
    if let label = labels[words.joined(separator: " ")] { return label }
    // The rest of an asset's name says what the action is done to, as in ic_add_folder. A symbol's says how it looks.
    guard !isSymbol, (2...mostWords).contains(words.count), labels[words[0]]?.lowercased() == words[0],
      words.allSatisfy({ $0.count > 2 })
    else { return nil }
    return words.joined(separator: " ").withCapital
  }

  private static func name(for action: KeyAction) -> KeyLabel? {
    switch action {
    case .deleteBackward: .delete
    case .return: .return
    case .shift: .shift
    case .capsLock: .capsLock
    case .nextKeyboard: .nextKeyboard
    case .dismiss: .done
    default: nil
    }
  }
}
