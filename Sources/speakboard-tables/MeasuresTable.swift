import Foundation
import SpeakboardCore
import SpeakboardFormats

/// A language's months, order of a date and names of units, from the Unicode CLDR, as lines of `numbers.txt`.
struct MeasuresTable {
  let file: CLDRFile
  /// The language's `numbers.txt`, whose own symbols may need further units.
  let ownRules: [String: Entry]

  func text() throws -> String {
    let locale = try file.tree(in: "main")
    let calendar = try Self.find(["calendar": "gregorian"], in: locale)
    let longUnits = try Self.find(["unitLength": "long"], in: locale)
    let shared = Table.shared("units.txt").map(\.entry.text)
    let own = Set(ownRules.filter { $0.key.hasPrefix("symbol.") }.map(\.value.text)).subtracting(shared)
    let units = try (shared + own.sorted()).flatMap { try lines(ofUnit: $0, in: longUnits) }
    return CLDRFile.text(of: try [dateLine(in: calendar)] + monthLines(in: calendar) + units, from: "locale data")
  }

  /// The element at the end of `path`, whose steps are each an element's name and its type.
  private static func find(_ path: KeyValuePairs<String, String?>, in tree: XMLTree) throws -> XMLTree {
    try path.reduce(tree) { outer, step in
      let found = outer.descendants { $0.name == step.key && $0["type"] == step.value }
      guard let first = found.first else { throw InputError("it has no \(step.key) \(step.value ?? "")") }
      return first
    }
  }

  private func dateLine(in calendar: XMLTree) throws -> String {
    let pattern = try Self.find(["dateFormatLength": "long", "pattern": nil], in: calendar).text
    let fields: [Substring: String] = ["d": "{day}", "d.": "{day}", "M": "{month}", "MMMM": "{month}", "y": "{year}"]
    // The ordinal stop of a day and the kanji after each field belong to the field's own line.
    let template = pattern.replacing(/'[^']*'|d\.?|M+|y/) { fields[$0.output] ?? $0.output.filter { $0 != "'" } }
    return "date = " + template.filter { Script.of($0) != .han }
  }

  /// Each month by its number, by its name and by its abbreviation.
  private func monthLines(in calendar: XMLTree) throws -> [String] {
    let widths = try ["wide", "abbreviated"].map { width in
      try Self.find(["monthContext": "format", "monthWidth": width], in: calendar).children.map(\.text)
    }
    return zip(widths[0], widths[1]).enumerated().flatMap { index, names -> [String] in
      guard names.0.first?.isLetter == true else { return [] }
      let keys = [String(index + 1), names.0] + (names.1 == names.0 ? [] : [names.1])
      return keys.map { "month.\($0.lowercased()) = \(names.0)" }
    }
  }

  private func lines(ofUnit name: String, in units: XMLTree) throws -> [String] {
    // A unit's type starts with its kind, as in length-meter.
    guard let unit = units.children.first(where: { $0["type"]?.drop { $0 != "-" }.dropFirst() == name[...] }) else {
      throw InputError("it has no unit \(name)")
    }
    let key = "unit." + name
    return unit.children.filter { $0["case"] == nil && $0.text != CLDRFile.inherited }.compactMap { part in
      switch (part.name, part["count"]) {
      case ("gender", _) where part.text == "feminine": "\(key).gender = feminine"
      case ("unitPattern", "one"): line(key + ".one", pattern: part.text)
      case ("unitPattern", "other"): line(key, pattern: part.text)
      case ("perUnitPattern", _) where !part.text.contains("/"): line(key + ".per", pattern: part.text)
      default: nil
      }
    }
  }

  private func line(_ key: String, pattern: String) -> String {
    let sides = String(pattern.map { $0.isWhitespace ? " " : $0 }).components(separatedBy: "{0}")
    let text = sides.joined(separator: "{amount}")
    let reading = sides.map { file.reading(of: $0).map { " \($0) " } ?? $0 }.joined(separator: "{amount}").trimmed
    return reading == text ? "\(key) = \(text)" : "\(key) = \(text) | \(reading)"
  }
}
