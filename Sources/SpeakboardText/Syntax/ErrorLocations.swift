/// A place in a file, as a compiler, grep or a traceback names it.
package struct ErrorLocation: Equatable, Sendable {
  package var path: String
  package var place: LineAndColumn
  package var message: String
  /// The offset in the output of the line that names this location.
  package var source: Int
  /// How many non-blank characters stand before the compiler's `^`. Compilers count columns in different units.
  package var charactersBefore: Int?

  package init(path: String, place: LineAndColumn, message: String, source: Int) {
    self.path = path
    self.place = place
    self.message = message
    self.source = source
  }
}

/// Reads a program's output for the places that it names.
package struct ErrorLocations {
  private static let mostPlaces = 10_000

  private let isFile: (String) -> Bool
  /// The file that is meant when the output gives only line numbers, as `grep -n` does for one file.
  private let onlyFile: String?
  private var places: [ErrorLocation] = []
  private var verdicts: [String: Bool] = [:]
  /// The folders that the command's `cd`, and then make, have entered. Relative paths start from the last one.
  private var folders: [String] = []
  /// Indices in `places` of the traceback frames that await a message, which Python prints after the last frame.
  private var frames: [Int] = []
  private var frameIndentation = 0
  /// A message that awaits its location, since Rust and pytest print the message first.
  private var earlierMessage: String?
  /// The source line of the latest location, as the compiler has just quoted it.
  private var quotation: String?

  package static func all(in lines: TextLines, ofCommand command: String, isFile: @escaping (String) -> Bool)
    -> [ErrorLocation]
  {
    let words = command.split(separator: " ").map { String($0.filter { !"\"'".contains($0) }) }
    let searched = words.contains { $0.hasSuffix("grep") || $0 == "rg" } ? words.last(where: isFile) : nil
    var reader = ErrorLocations(isFile: isFile, onlyFile: searched)
    if words.count > 2, words[0] == "cd", words[2] == "&&" { reader.folders = [words[1]] }
    for line in lines where !line.isBlank && reader.places.count < mostPlaces { reader.read(line) }
    return reader.places
  }

  private init(isFile: @escaping (String) -> Bool, onlyFile: String?) {
    self.isFile = isFile
    self.onlyFile = onlyFile
  }

  private mutating func read(_ line: TextLines.Line) {
    let text = line.text
    readPointer(in: text)
    if text.hasPrefix("File \""), let match = text.prefixMatch(of: /File "(.+)", line ([0-9]+)/) {
      frameIndentation = line.indentation
      if add(match.1, at: match.2, message: "", on: line) { frames.append(places.count - 1) }
    } else if !frames.isEmpty {
      guard line.indentation < max(frameIndentation, 1) else { return }
      for index in exchange(&frames, with: []) { places[index].message = text }
    } else if text.hasPrefix("--> ") {
      readPlace(in: text.dropFirst(4), on: line)
    } else if text.hasPrefix("E  ") {
      if earlierMessage == nil { earlierMessage = text.dropFirst().trimmed }
    } else if text.hasPrefix("error") || text.hasPrefix("warning") {
      if !readPlace(in: text[...], on: line) { earlierMessage = text }
    } else if text.hasPrefix("make"), let match = text.firstMatch(of: /: (Entering|Leaving) directory '(.+)'/) {
      if match.1 == "Entering" { folders.append(String(match.2)) } else { _ = folders.popLast() }
    } else {
      readPlace(in: text[...], on: line)
    }
  }

  /// Reads a quoted source line such as `12 | code`, and then the `| ^` under it.
  private mutating func readPointer(in text: String) {
    guard let last = places.last, last.charactersBefore == nil else { return }
    if let code = quotation.take(), text.hasPrefix("|"), let pointer = text.firstIndex(of: "^") {
      places[places.count - 1].charactersBefore = code.prefix(text[..<pointer].count - 1).count { !$0.isBlank }
    }
    let number = "\(last.place.line) |"
    if text.hasPrefix(number) { quotation = String(text.dropFirst(number.count)) }
  }

  /// Reads `file:12:5: message` or `file(12,5): message`. Returns whether a location was added.
  @discardableResult
  private mutating func readPlace(in text: Substring, on line: TextLines.Line) -> Bool {
    let parts = text.utf8.split(separator: UInt8(ascii: ":"), maxSplits: 3, omittingEmptySubsequences: false).map(
      Substring.init)
    guard parts.count > 1 else { return false }
    func message(after count: Int) -> String { parts.dropFirst(count).joined(separator: ":").trimmed }
    if let onlyFile, Self.isNumber(parts[0]) {
      return add(onlyFile[...], at: parts[0], message: message(after: 1), on: line)
    }
    if Self.isNumber(parts[1]) {
      let count = parts.count > 2 && Self.isNumber(parts[2]) ? 3 : 2
      return add(parts[0], at: parts[1..<count].joined(separator: ":"), message: message(after: count), on: line)
    }
    guard parts[0].hasSuffix(")"), let match = parts[0].wholeMatch(of: /(.+)\(([0-9,]+)\)/) else { return false }
    return add(match.1, at: match.2.replacing(",", with: ":"), message: message(after: 1), on: line)
  }

  private static func isNumber(_ text: Substring) -> Bool { !text.isEmpty && UInt(text) != nil }

  /// Adds a location, and returns whether it did. The file has to exist, since a time of day looks like a location too.
  private mutating func add(
    _ name: Substring, at numbers: some StringProtocol, message: String, on line: TextLines.Line
  ) -> Bool {
    var path = String(name)
    if let folder = folders.last, !path.hasPrefix("/") { path = folder + "/" + path }
    if verdicts[path] == nil { verdicts[path] = isFile(path) }
    guard verdicts[path] == true, let place = LineAndColumn(numbers) else { return false }
    var message = message
    // The earlier message is preferred to one with no space, which is only a bare name such as AssertionError.
    if let earlier = earlierMessage.take(), !message.contains(" ") { message = earlier }
    var error = ErrorLocation(path: path, place: place, message: message, source: line.start)
    // A note about the same location does not quote the source line again, so it takes the last location's pointer.
    if let last = places.last, last.path == path, last.place == place { error.charactersBefore = last.charactersBefore }
    places.append(error)
    return true
  }
}
