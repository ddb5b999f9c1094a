import SpeakboardText

/// A language in which apps build screens, and which Speakboard does not read.
package struct UnreadLanguage: Sendable {
  private static let androidCapture = "the running app with uiautomator dump, or Appium's page source"
  private static let iOSCapture =
    "the running app with print(app.debugDescription) in a UI test, or Appium's page source"
  private static let anyCapture =
    "the running app with Appium's page source, uiautomator dump, or a UI test's debugDescription"
  private static let composeCapture =
    "each screen in a test with File(\"screen.txt\").writeText(composeTestRule.onRoot().printToString())"
  private static let flutterCapture =
    "each screen in a widget test with debugDumpSemanticsTree(), save it with flutter test > screens.log"
  private static let reactImports = ["from 'react", "from \"react", "require('react", "require(\"react"]

  package static let all: [UnreadLanguage] = [
    UnreadLanguage(name: "Compose", extensions: ["kt"], capture: composeCapture) { text, _ in
      text.containsBytes(of: "@Composable") || text.containsBytes(of: "setContent") ? composableLine(in: text) : nil
    },
    UnreadLanguage(name: "Kotlin", extensions: ["kt"], capture: androidCapture, screenLine: addedButtonLine),
    UnreadLanguage(name: "Java", extensions: ["java"], capture: androidCapture, screenLine: addedButtonLine),
    UnreadLanguage(name: "Dart", extensions: ["dart"], capture: flutterCapture) { text, _ in
      line(withAnyOf: ["Widget", "runApp("], in: text)
    },
    UnreadLanguage(name: "JSX", extensions: ["jsx", "tsx", "js"], capture: anyCapture) { text, path in
      guard path.fileExtension != "js" || reactImports.contains(where: text.containsBytes) else { return nil }
      return line(withAnyOf: ["/>", "</"], in: text)
    },
    UnreadLanguage(name: "Objective-C", extensions: ["m", "mm"], capture: iOSCapture) { text, _ in
      line(
        withAnyOf: [
          "buttonWithType:", "Button alloc]", "Button new]", "ButtonItem alloc]", "addSubview:", "addArrangedSubview:",
        ], in: text)
    },
  ]

  /// Swift is one too where its reader is missing, or a file cannot be parsed.
  package static let swift: UnreadLanguage = UnreadLanguage(name: "Swift", extensions: [], capture: iOSCapture) {
    text, _ in line(withAnyOf: ["View", "Button", "UIKit", "SwiftUI"], in: text)
  }

  /// The Mac's own framework, in Interface Builder or in a Swift file that has no views of another framework.
  package static let appKit: UnreadLanguage = UnreadLanguage(name: "AppKit", extensions: [], capture: iOSCapture) {
    text, path in line(withAnyOf: path.fileExtension == "swift" ? ["NSButton("] : ["<buttonCell"], in: text)
  }

  package let name: String
  package let extensions: [String]
  /// How to capture such an app's screens, in words that follow "Capture".
  package let capture: String
  /// The first line of a file's text that shows it to build a screen. The second argument is the file's path.
  package let screenLine: @Sendable (String, String) -> Int?

  private static func line(withAnyOf signs: [String], in text: String) -> Int? {
    guard signs.contains(where: text.containsBytes) else { return nil }
    return text.lines.firstIndex { signs.contains(where: $0.containsBytes) }.map { $0 + 1 }
  }

  /// In Compose, a function that shows something starts with a capital, and one that gives a value does not.
  private static func composableLine(in text: String) -> Int? {
    let tokens = CodeTokens(text)
    var isComposable = false
    for index in tokens.indices {
      if tokens[index] == "setContent", tokens[index + 1] == "{" { return tokens.line(at: index) }
      if tokens[index] == "Composable", tokens[index - 1] == "@" { isComposable = true }
      guard tokens[index] == "fun", isComposable else { continue }
      isComposable = false
      let opening = tokens.indices[index...].first { tokens[$0] == "(" } ?? index
      if tokens[opening - 1].first?.isUppercase == true { return tokens.line(at: index) }
    }
    return nil
  }

  /// Where Kotlin or Java makes a button of its own, outside any layout.
  @Sendable private static func addedButtonLine(in text: String, at path: String) -> Int? {
    guard text.containsBytes(of: "addView(") else { return nil }
    if KeyboardEvidence.namesKeyboard(path.fileStem) { return line(withAnyOf: ["addView("], in: text) }
    let tokens = CodeTokens(text)
    let made = tokens.indices.first { index in
      let isButton = tokens[index].hasSuffix("Button") && tokens[index].first?.isUppercase == true
      return isButton && tokens[index + 1] == "(" && ["new", "=", "return", "(", "{"].contains(tokens[index - 1])
    }
    return made.map(tokens.line)
  }
}
