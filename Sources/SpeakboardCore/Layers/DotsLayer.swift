/// Where letters are answers or commands, a cell from a braille display is one letter at once, and never a contraction.
struct DotsLayer: Layer {
  func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    guard case .key(let key) = message, case .dots(let dots) = key.code else { return nil }
    guard !key.modifiers.isEmpty || !Self.takesText(stage) else { return nil }
    let code = BrailleCell(dots: dots).letter.map(Keystroke.Code.character) ?? .unknown
    return [.send(.key(Keystroke(code, key.modifiers)))]
  }

  private static func takesText(_ stage: Stage) -> Bool {
    if let open = stage.dialog { return open.dialog.takesText }
    return !stage.surface.style.isForReading
  }
}
