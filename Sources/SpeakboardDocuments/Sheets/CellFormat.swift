import Foundation
import SpeakboardCore

/// How Excel shows a number: as a date, a time, a percentage or an amount.
struct CellFormat {
  /// The codes that Excel names only by number, as far as they differ in what they show.
  private static let builtIn: [(ids: ClosedRange<Int>, code: String)] = [
    (1...1, "0"), (2...2, "0.00"), (3...3, "0"), (4...4, "0.00"), (5...6, "0"), (7...8, "0.00"), (9...9, "0%"),
    (10...10, "0.00%"), (14...17, "d"), (18...21, "h"), (22...22, "d h"), (27...31, "d"), (32...35, "h"),
    (36...36, "d"),
    (37...38, "0"), (39...40, "0.00"), (41...42, "0"), (43...44, "0.00"), (45...45, "s"), (46...46, "[h]"),
    (47...47, "s"),
    (50...58, "d"),
  ]
  private static let secondsInDay = 86_400.0
  /// Excel's number for 1 January 1970.
  private static let epoch = 25_569.0
  /// The days by which a file that counts from 1904 lags.
  private static let lagFrom1904 = 1462.0
  /// Excel takes 1900 for a leap year, so days before this one are one too early.
  private static let firstTrueDay = 61.0
  private static let lastDay = 2_958_466.0

  /// The code without its literal text.
  private var pattern = ""
  private var prefix = ""
  private var suffix = ""
  private var isDuration = false

  /// `code` is the file's own for `id`, if it has one.
  init(id: Int, code: String?) {
    var rest = (code ?? Self.builtIn.first { $0.ids.contains(id) }?.code ?? "")[...]
    // Later sections only say how a negative number or zero looks.
    while let character = rest.popFirst(), character != ";" {
      switch character {
      case "\"": add(literal: Self.take(upTo: "\"", from: &rest))
      case "\\": add(literal: rest.popFirst().map(String.init) ?? "")
      case "_", "*": _ = rest.popFirst()
      case "[": add(bracketed: Self.take(upTo: "]", from: &rest))
      case _ where character.isCurrencySymbol || character == " ": add(literal: String(character))
      default: pattern += character.lowercased()
      }
    }
    pattern.replace("general", with: "")
  }

  func text(of number: Double, countsFrom1904: Bool, decimalSeparator: Character) -> String {
    let hasTime = isDuration || pattern.contains { "hs".contains($0) }
    let hasDate = pattern.contains { "yd".contains($0) } || (pattern.contains("m") && !hasTime)
    guard hasDate || hasTime, (0..<Self.lastDay).contains(number) else {
      let digits = digits(of: abs(number)).replacing(".", with: String(decimalSeparator))
      return ((number < 0 ? "-" : "") + prefix + digits + (pattern.contains("%") ? "%" : "") + suffix).trimmed
    }
    let seconds = Int((number * Self.secondsInDay).rounded())
    let time = Self.time(isDuration ? seconds : seconds % Int(Self.secondsInDay))
    guard hasDate else { return time }
    let days = number + (countsFrom1904 ? Self.lagFrom1904 : number < Self.firstTrueDay ? 1 : 0) - Self.epoch
    let date = Date(timeIntervalSince1970: (days * Self.secondsInDay).rounded()).formatted(
      .iso8601.year().month().day())
    return hasTime ? date + " " + time : date
  }

  private func digits(of number: Double) -> String {
    if pattern.isEmpty, let whole = Int32(exactly: number) { return String(whole) }
    let isPlain = pattern.contains { "0#".contains($0) } && !pattern.contains { "/e".contains($0) }
    // Each comma that ends the pattern shows the number in thousands.
    let scale = pattern.contains("%") ? 100 : pow(0.001, Double(pattern[...].suffix { $0 == "," }.count))
    // Excel keeps 15 digits. The others are noise from binary fractions.
    let shown = String(format: "%.15g", number * scale)
    guard isPlain, var exact = Decimal(string: shown) else { return shown }
    let decimals = pattern.drop { $0 != "." }.count { "0#?".contains($0) }
    let width = pattern.prefix { $0 != "." }.count { $0 == "0" }
    var rounded = Decimal()
    NSDecimalRound(&rounded, &exact, decimals, .plain)
    let parts = rounded.description.split(separator: ".")
    let fraction = String(parts.dropFirst().first ?? "")
    let padding = pattern.drop { $0 != "." }.count { $0 == "0" } - fraction.count
    let whole = String(repeating: "0", count: max(width - (parts.first?.count ?? 0), 0)) + (parts.first ?? "")
    let padded = fraction + String(repeating: "0", count: max(padding, 0))
    return padded.isEmpty ? whole : whole + "." + padded
  }

  private static func time(_ seconds: Int) -> String {
    let minutes = String(format: "%02d:%02d", seconds / 3600, seconds / 60 % 60)
    return seconds.isMultiple(of: 60) ? minutes : minutes + String(format: ":%02d", seconds % 60)
  }

  private mutating func add(literal: String) {
    if pattern.isEmpty { prefix += literal } else { suffix += literal }
  }

  /// Brackets hold a currency such as `$€-407`, the unit of a duration, a colour or a condition.
  private mutating func add(bracketed: String) {
    if bracketed.hasPrefix("$") { add(literal: String(bracketed.dropFirst().prefix { $0 != "-" })) }
    if !bracketed.isEmpty, bracketed.lowercased().allSatisfy("hms".contains) { isDuration = true }
  }

  private static func take(upTo end: Character, from rest: inout Substring) -> String {
    let taken = rest.prefix { $0 != end }
    rest = rest[taken.endIndex...].dropFirst()
    return String(taken)
  }
}
