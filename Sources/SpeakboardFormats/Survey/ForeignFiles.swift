import SpeakboardNarration
import SpeakboardText

/// Knows the files that hold no keyboard which we can read.
package enum ForeignFiles {
  private static let pageSourceAdvice = "Capture the running app's page source instead."
  private static let kinds: [String: String] = [
    "kt": "Kotlin source. Capture a screen with Compose's printToString(), or the running app's page source.",
    "dart": "Dart source. Capture a screen with debugDumpSemanticsTree() instead.",
    "java": "Java source. \(pageSourceAdvice)",
    "m": "Objective-C source. \(pageSourceAdvice)", "mm": "Objective-C source. \(pageSourceAdvice)",
    "h": "a C header", "js": "JavaScript source. \(pageSourceAdvice)",
    "jsx": "JavaScript source. \(pageSourceAdvice)", "ts": "TypeScript source. \(pageSourceAdvice)",
    "tsx": "TypeScript source. \(pageSourceAdvice)", "cs": "C sharp source. \(pageSourceAdvice)",
    "html": "a web page", "css": "a style sheet", "py": "Python source", "md": "Markdown", "yml": "YAML",
    "yaml": "YAML", "gradle": "a Gradle script", "pbxproj": "an Xcode project. Name its folder instead.",
    "strings": "a table of translations", "xcstrings": "a table of translations", "plist": "a property list",
    "nib": "a compiled interface. Name its .xib instead.", "png": "a picture", "jpg": "a picture", "pdf": "a PDF",
    "apk": "a built app. Name its source instead.", "ipa": "a built app. Name its source instead.",
  ]
  /// An XML file that has none of these strings is in no format that Speakboard reads.
  private static let xmlSigns = [
    "<hierarchy", "XCUIElementType", "InterfaceBuilder", "<objects", "<Keyboard", "android:layout_width",
  ]

  /// The error for a file that the user named, but whose extension shows that it is of another kind.
  static func refusal(of path: String) -> InputError? {
    kinds[path.fileExtension].map { .noKeyboard("it is " + $0) }
  }

  /// Whether a file that was only found in a folder is some other program's. Nothing is said of it, even if it is broken.
  package static func isUnrelated(_ path: String) -> Bool {
    let fileExtension = path.fileExtension
    guard ["json", "xml", "txt", "log"].contains(fileExtension) else { return false }
    if fileExtension == "xml", isAmongLayouts(path) { return false }
    do {
      let text = try fileExtension == "xml" ? TextFile.readXML(path) : TextFile.read(path)
      if fileExtension == "json" { return isUnrelated(json: text) }
      if fileExtension == "xml" { return !xmlSigns.contains(where: text.containsBytes) }
      // Many logs have lines that look like those of a debugDescription, such as "Thread 0x1f".
      return !SemanticsDump.canRead(text) && (fileExtension == "log" || !DebugDescription.canRead(text))
    } catch {
      // A file that we may not read could still be a keyboard. A huge or binary file is not one.
      return error != IOError.noPermission && !holdsDumpAmongStrayBytes(path)
    }
  }

  /// Logcat may cut a message in the middle of a character.
  private static func holdsDumpAmongStrayBytes(_ path: String) -> Bool {
    guard ["txt", "log"].contains(path.fileExtension), let bytes = try? TextFile.data(path) else { return false }
    return SemanticsDump.canRead(String(decoding: bytes, as: UTF8.self))
  }

  /// Every XML file in Android's folders of layouts and of menus builds a screen.
  private static func isAmongLayouts(_ path: String) -> Bool {
    let folder = path.absolutePath.parentFolder
    let kind = folder.fileName.prefix { $0 != "-" }
    return kind == "layout" || (kind == "menu" && folder.parentFolder.fileName.hasPrefix("res"))
  }

  private static func isUnrelated(json text: String) -> Bool {
    guard let json = try? JSONParser.parse(text) else { return !text.containsBytes(of: "\"rows\"") }
    return !LayoutFile.isMeant(by: json) && WebDriverReply(json) == nil
  }
}
