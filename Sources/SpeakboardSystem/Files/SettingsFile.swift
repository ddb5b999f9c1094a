import Foundation
import SpeakboardCore

/// The user's settings file: `name = value` lines, then `[keys]`, `[dictionary]` and `[phrases]`.
package struct SettingsFile: Sendable {
  private static let format = 1
  private static let sections = ["keys", "dictionary", "phrases"]
  private static let template = """
    # Speakboard's settings. The manual lists them all: man speakboard
    format = \(format)

    [keys]
    # alt+l = line-end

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
      !$0.trimmed.hasPrefix("#") && pair(uncommented($0, in: "")).flatMap { Setting.named($0.name) }?.name == name
    }) {
      let comment = commentStart(of: lines[index], in: "").map { lines[index][$0...] }
      lines[index] = "\(name) = \(value)" + (comment ?? "")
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
    path.fileExists ? try TextFile.read(path) : nil
  }

  private static func uncommented(_ line: String, in section: String) -> String {
    line[..<(commentStart(of: line, in: section) ?? line.endIndex)].trimmed
  }

  /// It lies after the equals sign, since a key may be the hash sign, and after any quoted value.
  private static func commentStart(of line: String, in section: String) -> String.Index? {
    // A phrase or a pronunciation is free text, so it takes more than a space to make its hash sign a comment.
    let marks =
      switch section {
      case "phrases": ["\t#"]
      case "dictionary": ["\t#", " # "]
      default: ["\t#", " #"]
      }
    var rest = line[(line.dropFirst().firstIndex(of: "=") ?? line.startIndex)...]
    let value = rest.dropFirst().drop(while: \.isSpaceOrTab)
    if value.first == "\"", let close = value.dropFirst().firstIndex(of: "\"") { rest = line[close...] }
    return marks.compactMap { rest.firstRange(of: $0)?.lowerBound }.min()
  }

  /// The name in a line such as `[keys]`, which a comment may follow.
  private static func sectionName(_ line: String, in section: String) -> String? {
    guard line.hasPrefix("["), let close = line.firstIndex(of: "]") else { return nil }
    let name = line[..<close].dropFirst().trimmed.lowercased()
    let rest = line[close...].dropFirst().trimmed
    let isComment = rest.hasPrefix("#") && (section != "phrases" || sections.contains(name))
    return rest.isEmpty || isComment ? name : nil
  }

  /// Splits at the first equals sign that is not itself the key, as it is in `alt+= = faster`.
  private static func pair(_ line: String) -> (name: String, value: String)? {
    let line = line.replacing("\t", with: " ")
    guard let equals = line.firstRange(of: " = ") ?? line.dropFirst().firstRange(of: "=") else { return nil }
    let value = line[equals.upperBound...].trimmed
    let isQuoted = value.count > 1 && value.first == "\"" && value.last == "\""
    return (line[..<equals.lowerBound].trimmed, isQuoted ? String(value.dropFirst().dropLast()) : value)
  }

  /// Returns what is wrong with the line.
  private mutating func read(_ line: String, in section: inout String) -> Content? {
    if let name = Self.sectionName(line, in: section) {
      section = name
      return Self.sections.contains(name) ? nil : .phrase(.notASection, ["name": .name(line)])
    }
    let line = Self.uncommented(line, in: section)
    if section == "phrases" {
      settings.phrases.append(line)
      return nil
    }
    guard let (name, value) = Self.pair(line) else { return .phrase(.needsEquals) }
    switch section {
    case "dictionary": settings.dictionary[Table.character(spelled: name)] = value
    case "keys":
      guard let key = Keystroke(named: name) else { return .phrase(.notAKey, ["name": .name(name)]) }
      let command = Command(rawValue: value.lowercased())
      guard command != nil || value.lowercased() == "none" else { return .phrase(.notACommand, ["name": .name(value)]) }
      settings.keyMap.bind(key, to: command)
    case "" where name.lowercased() == "format": return Int(value) == Self.format ? nil : .phrase(.newerFormat)
    case "": return settings.assign(value, to: name)
    default: break
    }
    return nil
  }
}
