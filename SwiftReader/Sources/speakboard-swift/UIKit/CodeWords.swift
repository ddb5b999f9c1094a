import SwiftSyntax

/// What a piece of code may do to UIKit's views, going by its words alone.
struct CodeWords {
  private static let pictureWords: Set<String> = ["setImage", "setBackgroundImage"]

  private(set) var mayName: Bool = false
  private(set) var setsLabel: Bool = false
  private(set) var setsPicture: Bool = false
  private(set) var makesButton: Bool = false

  init() {}

  init(_ code: some SyntaxProtocol) {
    for token in code.tokens(viewMode: .sourceAccurate) {
      guard case .identifier(let word) = token.tokenKind else { continue }
      if word.hasSuffix("itle") || word.hasPrefix("accessibility") || word == "text" { mayName = true }
      if word == "accessibilityLabel" { setsLabel = true }
      if Self.pictureWords.contains(word) { setsPicture = true }
      if word.hasSuffix("Button") || word.hasSuffix("ButtonItem") || word.hasSuffix("ButtonItems")
        || UIKitObjects.items.contains(word)
      {
        makesButton = true
      }
    }
  }
}
