import CLinux
import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The user's terminal, or the plain pipe that stands in for it.
struct Terminal {
  private enum Style {
    case plain, line, full
  }

  /// Terminals drop a longer clipboard sequence, and some print it.
  private static let clipboardLimit = 700_000
  private static let clearLine = "\r\u{1B}[K"

  let input: Descriptor = .standardInput
  /// Whether someone is typing, and not a pipe or a file.
  let isLive: Bool = Descriptor.standardInput.isTerminal
  private(set) var isClosed: Bool = false
  private let output: Descriptor
  private let style: Style
  private let usesColour: Bool
  private var reportsReleases = false
  private var lastLines: [String] = []

  var size: Size {
    var window = winsize()
    guard ioctl(output.number, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0, window.ws_row > 0 else {
      return Size(width: 80, height: 24)
    }
    return Size(width: Int(window.ws_col), height: Int(window.ws_row))
  }

  private var farewell: String {
    (reportsReleases ? "\u{1B}[<u" : "") + "\u{1B}[?2004l" + (style == .full ? "\u{1B}[m\u{1B}[?1049l" : Self.clearLine)
  }

  init(output: Descriptor, context: Context) {
    self.output = output
    let canDraw = isLive && output.isTerminal && context.variables["TERM"] != "dumb"
    style = !canDraw ? .plain : context.arguments[.view]?.lowercased() == "full" ? .full : .line
    usesColour = context.variables["NO_COLOR", default: ""].isEmpty
  }

  /// Takes the terminal until `restore` or a crash.
  mutating func take() {
    guard isLive else { return }
    reportsReleases = false
    speakboard_take_terminal(input.number, style == .plain ? -1 : output.number, farewell)
    if style != .plain { write("\u{1B}[?2004h" + (style == .full ? "\u{1B}[?1049h" : "")) }
  }

  /// What has arrived, up to a line feed and no further.
  func readLine() -> [UInt8] {
    var bytes = input.read(atMost: 1)
    while bytes.last != 0x0A, bytes.count < 65_536, input.isReadable(), let byte = input.read(atMost: 1).first {
      bytes.append(byte)
    }
    return bytes
  }

  func restore() { speakboard_restore_terminal() }

  /// Prints the announcements, and shows the session as it now is.
  mutating func show(_ lines: [String], of session: Session) {
    let printed = lines.map { $0 + "\n" }.joined()
    switch style {
    case .plain: return write(printed)
    case .line: write(Self.clearLine + printed + EditedLine(session).text(width: size.width))
    case .full:
      if !lines.isEmpty { lastLines = lines }
      write(
        FullView(session: session, size: size, usesColour: usesColour).text(
          announcement: lastLines.joined(separator: " | ")))
    }
    guard reportsReleases != session.router.workspace.panel.wantsKeyReleases else { return }
    reportsReleases.toggle()
    speakboard_take_terminal(input.number, output.number, farewell)
    // The kitty protocol. Other terminals ignore it.
    write(reportsReleases ? "\u{1B}[>15u" : "\u{1B}[<u")
  }

  /// Sets the system clipboard, through OSC 52.
  mutating func copy(_ text: String) {
    guard style != .plain, text.utf8.count <= Self.clipboardLimit else { return }
    write("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}")
  }

  private mutating func write(_ text: String) {
    if (try? output.write(text)) == nil { isClosed = true }
  }
}
