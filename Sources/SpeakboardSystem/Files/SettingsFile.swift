import Foundation
import SpeakboardCore

/// The user's settings file: `name = value` lines, then `[keys]`, `[dictionary]` and `[phrases]`.
package struct SettingsFile: Sendable {
  private static let format = 1
  private static let template = """
    # Speakboard's settings. The manual lists them all: man speakboard
    format = \(format)

    [keys]
    # ctrl+e = line-end

    [dictionary]
    # nginx = engine x

    [phrases]
    # One on each line, for the phrases keyboard.

    """

  /// The lines that are right still count when others are wrong.
  package private(set) var settings: Settings = Settings()
  package private(set) var mistakes: [Content] = []

  package init(text: String) {
    var section = ""
    for (index, line) in text.lines.map(\.trimmed).enumerated() where !line.isEmpty && !line.hasPrefix("#") {
      guard let problem = read(line, in: &section) else { continue }
      mistakes.append(.phrase(.settingsMistake, ["line": .number(index + 1), "problem": problem]))
    }
  }

  /// With no file, the defaults.
  package init(path: String) {
    do {
      self.init(text: try Self.text(at: path) ?? "")
    } catch {
      self.init(text: "")
      mistakes = [.phrase(.cannotOpen, ["name": .name(path), "reason": error.content])]
    }
  }

  /// Changes one line and leaves the rest as the user wrote it. A file with a mistake is left alone.
  package static func store(_ name: String, value: String, at path: String) throws(Refusal) {
    let text = try text(at: path) ?? template
    guard SettingsFile(text: text).mistakes.isEmpty else { throw Refusal(.phrase(.settingsNotStored)) }
    var lines = text.lines
    let top = lines.prefix { !$0.trimmed.hasPrefix("[") }
    if let index = top.lastIndex(where: {
      !$0.trimmed.hasPrefix("#") && pair($0).flatMap { Setting.named($0.name) }?.name == name
    }) {
      lines[index] = "\(name) = \(value)"
    } else {
      lines.insert("\(name) = \(value)", at: top.lastIndex { !$0.trimmed.isEmpty }.map { $0 + 1 } ?? 0)
    }
    do {
      try SafeWrite.store(lines.joined(separator: text.contains("\r\n") ? "\r\n" : "\n"), at: path)
    } catch {
      throw Refusal(.phrase(.cannotStore, ["name": .name(path), "reason": error.content]))
    }
  }

  private static func text(at path: String) throws(Refusal) -> String? {
    access(path, F_OK) == 0 ? try TextFile.read(path) : nil
  }

  /// Splits at the first equals sign that is not itself the key, as it is in `alt+= = faster`.
  private static func pair(_ line: String) -> (name: String, value: String)? {
    guard let equals = line.firstRange(of: " = ") ?? line.dropFirst().firstRange(of: "=") else { return nil }
    let value = line[equals.upperBound...].trimmed
    let isQuoted = value.count > 1 && value.first == "\"" && value.last == "\""
    return (line[..<equals.lowerBound].trimmed, isQuoted ? String(value.dropFirst().dropLast()) : value)
  }

  /// Returns what is wrong with the line.
  private mutating func read(_ line: String, in section: inout String) -> Content? {
    if line.hasPrefix("["), line.hasSuffix("]") {
      section = line.dropFirst().dropLast().trimmed.lowercased()
      return ["keys", "dictionary", "phrases"].contains(section) ? nil : .phrase(.notASection, ["name": .name(line)])
    }
    if section == "phrases" {
      settings.phrases.append(line)
      return nil
    }
    guard let (name, value) = Self.pair(line) else { return .phrase(.needsEquals) }
    let bare = (value.firstRange(of: " #").map { value[..<$0.lowerBound].trimmed } ?? value)
    switch section {
    case "dictionary": settings.dictionary[Table.character(spelled: name)] = value
    case "keys":
      guard let key = Keystroke(named: name) else { return .phrase(.notAKey, ["name": .name(name)]) }
      let command = Command(rawValue: bare.lowercased())
      guard command != nil || bare.lowercased() == "none" else { return .phrase(.notACommand, ["name": .name(bare)]) }
      settings.keyMap.bind(key, to: command)
    case "" where name.lowercased() == "format": return Int(bare) == Self.format ? nil : .phrase(.newerFormat)
    case "": return settings.assign(bare, to: name)
    default: break
    }
    return nil
  }
}
