/// Works a picker from the keys: Left and Right choose a wheel, Up and Down turn it, and typing jumps.
struct PickerEditor: Sendable {
  private static let pageSteps = 10

  private var typing = PickerTyping()
  /// A typed day must be the day that is chosen, and not the last of a shorter month.
  private var hasTypedDay = false

  static func announceWheel(of picker: Picker, in environment: Environment) -> [Event] {
    guard picker.wheels.count > 1 else { return [] }
    var element = picker.wheels[picker.focus].element(in: environment.language)
    element.position = .position(picker.focus + 1, of: picker.wheels.count)
    return [.say(.element(element))]
  }

  mutating func handle(_ input: Input, on picker: inout Picker, in environment: Environment) -> [Event] {
    let before = picker.wheels
    if case .text(let text, let source) = input {
      if source == .pasted { return paste(text, on: &picker, in: environment) }
      return type(text, on: &picker, in: environment)
    }
    let original = typing.original
    self = PickerEditor()
    if input == .command(.backspace), let original {
      picker = original
      return announceValue(of: picker, before: before)
    }
    guard case .command(let command, _) = input else { return [.refuse(.pickerHint)] }
    let range = picker.wheels[picker.focus].range
    switch command {
    case .left, .right:
      let target = picker.focus + (command == .left ? -1 : 1)
      guard picker.wheels.indices.contains(target) else { return [.edge(command == .left ? .start : .end)] }
      picker.focus = target
      return Self.announceWheel(of: picker, in: environment)
    case .up, .down, .pageUp, .pageDown:
      let distance = command == .pageUp || command == .pageDown ? Self.pageSteps : 1
      let isUp = command == .up || command == .pageUp
      guard picker.turn(by: isUp ? distance : -distance) else { return [.edge(isUp ? .top : .bottom)] }
    case .lineStart, .lineEnd: picker.select(command == .lineStart ? range.lowerBound : range.upperBound)
    default: return [.refuse(.pickerHint)]
    }
    return announceValue(of: picker, before: before)
  }

  private mutating func paste(_ text: String, on picker: inout Picker, in environment: Environment) -> [Event] {
    self = PickerEditor()
    guard picker.set(whole: text.trimmed) else { return type(text.trimmed, on: &picker, in: environment) }
    return [.say(picker.content, isEdit: true)]
  }

  private mutating func type(_ text: String, on picker: inout Picker, in environment: Environment) -> [Event] {
    let before = picker.wheels
    for character in text {
      // So that a value can be typed as it is written, such as 14:30.
      if ":/.- ".contains(character), picker.wheels.count > 1, !picker.isUnmatched {
        guard picker.focus + 1 < picker.wheels.count else { return [.edge(.end)] }
        picker.focus += 1
        typing = PickerTyping()
        if text.count == 1 { return Self.announceWheel(of: picker, in: environment) }
      } else if typing.add(character, to: &picker, at: environment.time) {
        hasTypedDay = hasTypedDay || picker.wheels[picker.focus].role == .day
      } else {
        return [.refuse(.noSuchValue)]
      }
    }
    picker.lacksTypedDay = hasTypedDay && picker.isDayCutShort
    return announceValue(of: picker, before: before)
  }

  /// The turned wheel, then any other that had to follow, such as the day in a shorter month.
  private func announceValue(of picker: Picker, before: [Wheel]) -> [Event] {
    let followers = picker.wheels.indices.filter { $0 != picker.focus && picker.wheels[$0].value != before[$0].value }
    return [.say(.list(([picker.focus] + followers).map { picker.wheels[$0].content }), isEdit: true)]
  }
}
