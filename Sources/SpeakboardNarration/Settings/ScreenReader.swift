/// A program that reads a terminal aloud. The raw value is its name.
package enum ScreenReader: String, Sendable {
  case orca = "Orca"
  case speakup = "Speakup"
  case fenrir = "Fenrir"
}
