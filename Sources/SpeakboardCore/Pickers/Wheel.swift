import Foundation

/// One wheel of a picker.
package struct Wheel: Sendable {
  package enum Role: String, CaseIterable, Sendable {
    case hours, minutes, year, month, day, hour, minute, period, choice

    /// Nil where the value says it all, as in "2 hours".
    var label: WheelLabel? {
      switch self {
      case .year: .year
      case .month: .month
      case .day: .day
      case .hour: .hour
      case .minute: .minute
      case .period: .period
      case .hours, .minutes, .choice: nil
      }
    }
  }

  package let role: Role
  package var value: Int
  var range: ClosedRange<Int>
  /// One for each value, where values are words.
  private var names: [String] = []
  /// One for each value, which can be typed too.
  var otherNames: [String] = []

  package var content: Content {
    if !names.isEmpty { return .label(names[value - range.lowerBound]) }
    return role == .hours ? .counted(.hours, value) : role == .minutes ? .counted(.minutes, value) : .number(value)
  }

  package func element(in language: Language) -> Element {
    Element(
      label: role.label.map(language.text) ?? "", value: content, traits: .adjustable,
      position: role == .choice ? .position(value + 1, of: range.count) : nil)
  }

  /// The wheels in the locale's order.
  static func wheels(for mode: Picker.Mode, locale: UserLocale) -> [Wheel] {
    switch mode {
    case .countdown: return [Wheel(.hours, 0...23), Wheel(.minutes, 0...59)]
    case .choices(let names): return [Wheel(.choice, 0...max(names.count - 1, 0), names: names)]
    case .date, .time:
      let formatter = DateFormatter()
      formatter.locale = locale.foundation
      formatter.calendar = Calendar(identifier: .gregorian)
      let template = mode == .date ? "yMMMMd" : "jm"
      let format = DateFormatter.dateFormat(fromTemplate: template, options: 0, locale: locale.foundation) ?? template
      let symbols = format.split(separator: "'", omittingEmptySubsequences: false).enumerated()
        .filter { $0.offset.isMultiple(of: 2) }.flatMap(\.element)
      let hasPeriod = symbols.contains { "hK".contains($0) }
      var wheels: [(symbols: String, wheel: Wheel)] = [
        ("y", Wheel(.year, 1...9999, value: 2001)), ("d", Wheel(.day, 1...31)),
        ("ML", Wheel(.month, 1...12, names: formatter.standaloneMonthSymbols)),
      ]
      if mode == .time {
        wheels = [("hHKkj", Wheel(.hour, hasPeriod ? 1...12 : 0...23, value: 12)), ("m", Wheel(.minute, 0...59))]
        if hasPeriod {
          wheels.append(("aB", Wheel(.period, 0...1, value: 1, names: [formatter.amSymbol, formatter.pmSymbol])))
        }
      }
      return wheels.map { entry in (symbols.firstIndex(where: entry.symbols.contains) ?? .max, entry.wheel) }
        .sorted { $0.0 < $1.0 }.map(\.1)
    }
  }

  func value(matching typed: String) -> Int? {
    let digits = typed.compactMap(\.wholeNumberValue)
    if role != .choice, digits.count == typed.count, digits.count <= 4 {
      let number = digits.reduce(0) { $0 * 10 + $1 }
      // The month that makes room for a day may be typed after it.
      return (role == .day ? 1...31 : range).contains(number) && role != .period ? number : nil
    }
    let index = index(matching: typed, among: names) ?? index(matching: typed, among: otherNames)
    return index.map { $0 + range.lowerBound }
  }

  private func index(matching typed: String, among names: [String]) -> Int? {
    if let exact = names.firstIndex(of: typed) { return exact }
    if let alike = names.firstIndex(where: { $0.folded == typed.folded }) { return alike }
    // The same letter again goes on to the next name that starts with it.
    let start = value - range.lowerBound + (typed.count == 1 ? 1 : 0)
    return names.indices.map { ($0 + start) % names.count }.first { names[$0].folded.hasPrefix(typed.folded) }
  }

  private init(_ role: Role, _ range: ClosedRange<Int>, value: Int? = nil, names: [String] = []) {
    self.role = role
    self.range = range
    self.value = value ?? range.lowerBound
    self.names = names
  }
}
