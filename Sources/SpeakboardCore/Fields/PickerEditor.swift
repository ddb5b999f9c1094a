/// Works a picker from the keys: Left and Right choose a wheel, Up and Down turn it, and typing jumps.
struct PickerEditor: Sendable {
  private var typeAhead = TypeAhead()

  static func announceWheel(of picker: Picker, in environment: Environment) -> [Event] {
    guard picker.wheels.count > 1 else { return [] }
    var element = picker.wheels[picker.focus].element(in: environment.language)
    element.position = .position(picker.focus + 1, of: picker.wheels.count)
    return [.say(.element(element))]
  }

  mutating func perform(_ input: Input, on picker: inout Picker, in environment: Environment) -> [Event] {
    let before = picker.wheels
    if case .text(let text, .pasted) = input,
      let whole = Picker(picker.mode, value: text.trimmed, locale: environment.vocabulary.locale)
    {
      picker = whole
      return [.say(picker.content, isEdit: true)]
    }
    if case .text(let text, _) = input {
      for character in text {
        // So that a value can be typed as it is written, such as 14:30.
        if ":/.- ".contains(character), picker.wheels.count > 1 {
          guard picker.focus + 1 < picker.wheels.count else { return [.edge(.end)] }
          (picker.focus, typeAhead) = (picker.focus + 1, TypeAhead())
          if text.count == 1 { return Self.announceWheel(of: picker, in: environment) }
          continue
        }
        let moved = typeAhead.match(String(character), at: environment.time) { typed -> Picker? in
          var moved = picker
          // A leading zero is a digit on the way to a value, even on a wheel that starts at 1.
          return moved.jump(to: typed) || (typed == "0" && picker.mode == .date) ? moved : nil
        }
        guard let moved else { return [.refuse(.noSuchValue)] }
        picker = moved
      }
      return announceValue(of: picker, before: before)
    }
    typeAhead = TypeAhead()
    guard case .command(let command, _) = input else { return [.refuse(.pickerHint)] }
    let range = picker.wheels[picker.focus].range
    switch command {
    case .left, .right:
      let target = picker.focus + (command == .left ? -1 : 1)
      guard picker.wheels.indices.contains(target) else { return [.edge(command == .left ? .start : .end)] }
      picker.focus = target
      return Self.announceWheel(of: picker, in: environment)
    case .up, .down, .pageUp, .pageDown:
      let steps = (command == .up || command == .down ? 1 : 10) * (command == .up || command == .pageUp ? 1 : -1)
      guard picker.turn(by: steps) else { return [.edge(steps > 0 ? .top : .bottom)] }
    case .lineStart, .lineEnd: picker.select(command == .lineStart ? range.lowerBound : range.upperBound)
    default: return [.refuse(.pickerHint)]
    }
    return announceValue(of: picker, before: before)
  }

  /// The turned wheel, then any other that had to follow, such as the day in a shorter month.
  private func announceValue(of picker: Picker, before: [Wheel]) -> [Event] {
    let followers = picker.wheels.indices.filter { $0 != picker.focus && picker.wheels[$0].value != before[$0].value }
    return [.say(.list(([picker.focus] + followers).map { picker.wheels[$0].content }), isEdit: true)]
  }
}
