import Foundation
import SpeakboardKeyboards
import SpeakboardText

extension Keyboard {
  /// Reads a capture of a screen: Compose's `printToString()`, Flutter's `debugDumpSemanticsTree()`, XCUITest's
  /// `debugDescription`, or page source as XML or JSON.
  ///
  /// `part` chooses a view by its id, tag or name, or one of several dumps by its number. Without it, the dump with the
  /// most keys is taken. Errors and findings give "capture" as their file.
  public init(capture: String, locale: UserLocale = .english, part: String? = nil) throws(InputError) {
    var loader = KeyboardLoader(locale: locale)
    loader.part = part
    self = try loader.keyboard(inCapture: capture)
  }

  /// Reads a layout file, an `.xib`, a `.storyboard`, Android XML or a capture.
  ///
  /// `part` chooses a scene or view by its id, name or class, or a scene by its number. Without it, the scene with the
  /// most keys is taken. `overrides` is the path of a file with what the app sets in code.
  public init(
    contentsOfFile path: String, locale: UserLocale = .english, part: String? = nil, overrides: String? = nil
  ) throws(InputError) {
    var loader = KeyboardLoader(locale: locale)
    loader.part = part
    loader.overrides = overrides
    // A bare word gets "./" before it, so that it is not taken for the name of a built-in keyboard.
    let isBareWord = !path.contains("/") && !path.contains(".")
    self = try loader.keyboard(named: isBareWord ? "./" + path : path)
  }

  /// Reads the file at a file URL, as `init(contentsOfFile:locale:part:overrides:)` does.
  public init(contentsOf url: URL, locale: UserLocale = .english, part: String? = nil, overrides: URL? = nil)
    throws(InputError)
  {
    try self.init(contentsOfFile: url.localPath(), locale: locale, part: part, overrides: overrides?.localPath())
  }
}
