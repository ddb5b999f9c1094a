import Foundation
import SpeakboardCore

/// One way of showing a number: as a date, a time, a percentage or an amount.
struct FormatSection {
  private static let secondsInDay = 86_400.0
  /// Excel's number for 1 January 1970.
  private static let epoch = 25_569.0
  /// The days by which a file that counts from 1904 lags.
  private static let lagFrom1904 = 1462.0
  /// Excel takes 1900 for a leap year, so days before this one are one too early.
  private static let firstTrueDay = 61.0
  private static let lastDay = 2_958_466.0

  /// Such as ">=1000".
  private(set) var condition: String?
  /// The code without its literal text.
  private var pattern = ""
  private var prefix = ""
  private var suffix = ""
  private var isDuration = false

  /// The letters of its literal text.
  var words: String { (prefix + suffix).filter(\.isLetter) }
  private var decimals: Substring { pattern.drop { $0 != "." } }

  init() {}

  /// Takes the start of a format's code, with the semicolon after it.
  init(taking rest: inout Substring) {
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
    pattern.replace("general", with: "@")
  }

  func applies(to number: Double) -> Bool {
    guard let condition, let limit = Double(condition.drop(while: "<=>".contains)) else { return true }
    return condition.contains(number < limit ? "<" : number > limit ? ">" : "=")
  }

  /// Nil unless this is a format for a date or a time, and `number` can be one.
  func dateAndTime(of number: Double, countsFrom1904: Bool, locale: UserLocale) -> String? {
    let hasTime = isDuration || pattern.contains { "hs".contains($0) }
    let hasDate = pattern.contains { "yd".contains($0) } || (pattern.contains("m") && !hasTime)
    guard hasDate || hasTime, (0..<Self.lastDay).contains(number) else { return nil }
    let time = time(isDuration ? number : number.truncatingRemainder(dividingBy: 1), locale: locale)
    guard hasDate else { return time }
    let days = number + (countsFrom1904 ? Self.lagFrom1904 : number < Self.firstTrueDay ? 1 : 0) - Self.epoch
    let date = Date(timeIntervalSince1970: (days * Self.secondsInDay).rounded())
    guard pattern.contains("d") else {
      // Such a date stands for a whole month or year, and a day would be made up.
      let year = Date.FormatStyle(locale: locale.foundation, calendar: Calendar(identifier: .gregorian), timeZone: .gmt)
        .year()
      return date.formatted(pattern.contains("m") ? year.month(.wide) : year)
    }
    return date.formatted(.iso8601.year().month().day()) + (hasTime ? " " + time : "")
  }

  /// `number` is not negative.
  func amount(_ number: Double, locale: UserLocale) -> String {
    // A section may be only a word, such as "Yes".
    if pattern.isEmpty, !words.isEmpty { return (prefix + suffix).trimmed }
    let digits = digits(of: number).replacing(".", with: String(locale.numbers.decimalSeparator))
    let shown = prefix + digits + (pattern.contains("%") ? "%" : "") + suffix
    return shown.trimmingCharacters(in: CharacterSet(charactersIn: " -()"))
  }

  private func digits(of number: Double) -> String {
    if pattern.isEmpty, let whole = Int32(exactly: number) { return String(whole) }
    let isPlain = pattern.contains { "0#".contains($0) } && !pattern.contains { "/e".contains($0) }
    // Each comma that ends the pattern shows the number in thousands.
    let scale = pattern.contains("%") ? 100 : pow(0.001, Double(pattern[...].suffix { $0 == "," }.count))
    // Excel keeps 15 digits. The others are noise from binary fractions.
    let shown = String(format: "%.15g", number * scale)
    guard isPlain, var exact = Decimal(string: shown) else { return shown }
    var rounded = Decimal()
    NSDecimalRound(&rounded, &exact, decimals.count(where: "0#?".contains), .plain)
    let parts = rounded.description.split(separator: ".")
    let whole = parts.first ?? ""
    let fraction = parts.dropFirst().first ?? ""
    let padded = fraction + Self.zeros(after: fraction, as: decimals)
    return Self.zeros(after: whole, as: pattern.prefix { $0 != "." }) + whole + (padded.isEmpty ? "" : "." + padded)
  }

  /// The zeros that `digits` lack to be as long as `pattern` wants.
  private static func zeros(after digits: Substring, as pattern: Substring) -> String {
    String(repeating: "0", count: max(pattern.count { $0 == "0" } - digits.count, 0))
  }

  private func time(_ days: Double, locale: UserLocale) -> String {
    let places = min(decimals.count { $0 == "0" }, 3)
    let unit = Int(pow(10, Double(places)))
    let (seconds, fraction) = Int((days * Self.secondsInDay * Double(unit)).rounded()).quotientAndRemainder(
      dividingBy: unit)
    let minutes = String(format: "%02d:%02d", seconds / 3600, seconds / 60 % 60)
    guard fraction > 0 || !seconds.isMultiple(of: 60) || !(isDuration || pattern.contains("h")) else { return minutes }
    let ending = fraction > 0 ? String(locale.numbers.decimalSeparator) + String(format: "%0\(places)d", fraction) : ""
    return minutes + String(format: ":%02d", seconds % 60) + ending
  }

  private mutating func add(literal: String) {
    if pattern.isEmpty { prefix += literal } else { suffix += literal }
  }

  /// Brackets hold a currency such as `$€-407`, the unit of a duration, a colour or a condition.
  private mutating func add(bracketed: String) {
    if bracketed.hasPrefix("$") { add(literal: String(bracketed.dropFirst().prefix { $0 != "-" })) }
    if bracketed.first.map("<=>".contains) == true { condition = bracketed }
    if !bracketed.isEmpty, bracketed.lowercased().allSatisfy("hms".contains) { isDuration = true }
  }

  private static func take(upTo end: Character, from rest: inout Substring) -> String {
    let taken = rest.prefix { $0 != end }
    rest = rest[taken.endIndex...].dropFirst()
    return String(taken)
  }
}
