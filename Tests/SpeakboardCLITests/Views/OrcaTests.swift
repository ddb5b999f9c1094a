import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// What the real Orca says, with Speakboard's default settings. Orca's own echo of keys is left out.
@Suite(
  .needs("orca", "mate-terminal", "openbox", "dbus-daemon", "xdotool", "Xvfb", "unshare"), .needsAudio, .serialized)
struct OrcaTests {
  static let letter = "Dear Ann,\nThe kettle needs descaling.\n"
  let sandbox: Sandbox
  let orca: Orca

  init() throws {
    sandbox = try Sandbox()
    orca = try Orca(in: sandbox)
    try sandbox.write("letter", Self.letter)
  }

  /// The words heard for a key, without the echo of a modifier or of the key itself.
  func press(_ key: String, slowly: Bool = false, hearing words: String = "") throws -> String {
    let echoes = ["left control", "left alt", "left shift", "backspace", "return", "escape", "space"]
    let name = String(key.split(separator: "+").last ?? "")
    return try orca.press(key, slowly: slowly, hearing: words).filter { !echoes.contains($0) && $0 != name }.joined(
      separator: " | ")
  }

  /// Types, erases and moves in a copy of the letter, and returns what each key says.
  func edit(with command: String, as name: String) throws -> [String] {
    try sandbox.write(name, Self.letter)
    let isNano = command.hasPrefix("nano")
    try orca.open("\(command) \(name)", hearing: isNano ? "" : name)
    // Orca says nothing as nano opens, so its lock is waited for.
    if isNano { try wait(for: "nano") { sandbox.path(".\(name).swp").fileExists } }
    // nano marks its title at the first letter, which makes Orca read on from there.
    _ = try press("x")
    return [
      try press("y"), try press("BackSpace", hearing: "y"), try press("Down", hearing: "descaling"),
      try press("Right", hearing: "e"),
    ]
  }

  @Test func bothViewsSayNoMoreThanNano() throws {
    let control = try edit(with: "nano --locking", as: "first")
    #expect(control == ["", "y", "The kettle needs descaling.", "e"])
    for view in ["line", "full"] {
      #expect(try edit(with: "\(Sandbox.speakboard) --view \(view)", as: view + "-view") == control)
      #expect(try press("ctrl+s", hearing: "Saved") == "Saved \(view)-view")
      #expect(try press("ctrl+s", hearing: "Saved") == "Saved \(view)-view")
      #expect(try press("ctrl+f", hearing: "Find") == "Find:")
      #expect(try press("k") == "")
      #expect(try press("Escape", hearing: "cancelled").hasPrefix("cancelled"))
      _ = try press("ctrl+p", hearing: "1 of")
      let second = try press("Down", hearing: "2 of")
      #expect(second.wholeMatch(of: /Save as, F4, 2 of \d+/) != nil, "\(second)")
    }
    #expect(try !orca.audio.streams().lowercased().contains("\"speakboard\""))
  }

  @Test func jumpsSelectionsAndMenusAreHeardOnce() throws {
    for view in ["line", "full"] {
      try sandbox.write(view + "-letter", "Dear Ann,\n\nIt is teh end")
      try orca.open("\(Sandbox.speakboard) --view \(view) \(view)-letter", hearing: "letter")
      _ = try press("shift+Down", hearing: "selected")
      #expect(try press("shift+Down", hearing: "selected") == "new line, selected")
      _ = try press("Right", hearing: "dropped")
      #expect(try press("ctrl+Home", slowly: true, hearing: "Ann") == "Dear Ann,")
      // So many fill the screen, and one of them scrolls it.
      for _ in 0..<(view == "line" ? 9 : 1) {
        try orca.press("ctrl+End", hearing: "It is teh end")
        #expect(try !press("ctrl+Home", hearing: "Dear Ann,").contains("blank"))
      }
      // These leave a message of several rows, which the menu is shorter than.
      _ = try press("ctrl+e", hearing: "1 of")
      _ = try press("Escape", hearing: "cancelled")
      #expect(try press("F7", hearing: "teh") == "teh")
      #expect(try press("F8", hearing: "1 of").hasPrefix("Suggestions: the, 1 of"))
      #expect(try !press("Return", hearing: "the").contains("Ann"))
      _ = try press("ctrl+z", hearing: "undo")
      _ = try press("ctrl+q", hearing: "closed")
    }
  }

  @Test func readAskAndRunAreHeardOnce() throws {
    let speakboard = Sandbox.speakboard
    let greeting = try orca.open("\(speakboard) read letter", hearing: "own voice").joined()
    #expect(greeting.hasSuffix("Orca is doing the talking. For Speakboard's own voice, use Alt 3."))
    #expect(try press("Down", hearing: "descaling") == "The kettle needs descaling.")
    #expect(try press("Up", hearing: "Ann") == "Dear Ann,")
    #expect(try press("Up", hearing: "top") == "top")

    #expect(try !orca.open("\(speakboard) ask Name", hearing: "text field").joined().contains("own voice"))
    #expect(try press("b") + press("o") == "")
    #expect(try press("Return", hearing: "submitted").hasPrefix("submitted"))

    try orca.open("\(speakboard) run sh -c 'echo ready; read x; echo pears; read x'", hearing: "ready")
    #expect(try press("Return", hearing: "pears") == "pears")
    #expect(try !orca.audio.streams().lowercased().contains("\"speakboard\""))
    _ = try press("F12", hearing: "review")
    #expect(try press("Up", hearing: "pears") == "pears")
    _ = try press("Escape", hearing: "terminal")

    #expect(try sandbox.speakboard("doctor", "--no-speech").output.contains("Screen reader: works, Orca,"))
    try orca.open("\(speakboard) --set speech=on letter", hearing: "")
    try wait(for: "our own voice") { try orca.audio.streams().lowercased().contains("\"speakboard\"") }
  }
}
