import Foundation
import SpeakboardCore

/// Braille to print, through liblouis.
package struct Liblouis: BrailleTranslator {
  private typealias Translate =
    @convention(c) (
      UnsafePointer<CChar>, UnsafeRawPointer, UnsafeMutablePointer<Int32>, UnsafeMutableRawPointer,
      UnsafeMutablePointer<Int32>, OpaquePointer?, OpaquePointer?, Int32
    ) -> Int32

  /// The library keeps its tables and buffers in globals.
  private static let lock = NSLock()
  /// Guarded by the lock.
  private nonisolated(unsafe) static var forwardOnly: [String: Bool] = [:]
  private static let logNothing: Int32 = 60_000
  /// Leaves out a cell that means nothing, which would otherwise come back as its dot numbers.
  private static let noUndefined: Int32 = 128
  private static let blankCell: Character = "\u{2800}"
  private static let digitOne = "⠼⠁"
  /// Put before a table, it makes cells Unicode's braille patterns.
  private static let displayTable = "unicode.dis,"

  package init() {}

  package func text(for cells: String, table: String) throws(Refusal) -> String {
    let word = String(cells.reversed().prefix { $0 != Self.blankCell }.reversed())
    let whole = try backTranslated(cells, table: table)
    let alone = try backTranslated(word, table: table)
    guard whole.hasSuffix(alone) else { return whole }
    // Before some marks the library misses a contraction, and gives "x;" for "it;". So the mark is also tried apart,
    // after the digit 1, and the reading that translates back to the user's cells wins.
    for tail in 0..<min(word.count, 4) {
      let stem = try backTranslated(String(word.dropLast(tail)), table: table)
      let marks = try backTranslated(Self.digitOne + word.suffix(tail), table: table).dropFirst()
      let reading = (stem + marks).replacing("’", with: "'")
      if try translated(reading, table: table) == word { return whole.dropLast(alone.count) + reading }
    }
    return whole
  }

  package func text(for cells: String, between letters: Surroundings, table: String) throws(Refusal) -> String? {
    // With its outer letters doubled, the word cannot be taken for a short form, as "cd" would be for "could".
    let before = Self.plain(letters.before.prefix(1) + letters.before)
    let after = Self.plain(letters.after + letters.after.suffix(1))
    let word = try uncontracted(before, table: table) + cells + uncontracted(after, table: table)
    let whole = try text(for: word, table: table)
    let comparable = Self.plain(whole)
    guard comparable.count >= before.count + after.count, comparable.hasPrefix(before), comparable.hasSuffix(after)
    else { return nil }
    return String(whole.dropFirst(before.count).dropLast(after.count))
  }

  private static func plain(_ text: some StringProtocol) -> String { text.lowercased().replacing("’", with: "'") }

  /// Each letter's own cells, which are the ones that it has among others of its kind.
  private func uncontracted(_ letters: String, table: String) throws(Refusal) -> String {
    var cells = ""
    for letter in letters {
      let tripled = try translated(String(repeating: letter, count: 3), table: table)
      cells += tripled.suffix(max(tripled.count / 3, 1))
    }
    return cells
  }

  private func translated(_ text: String, table: String) throws(Refusal) -> String {
    try call("lou_translateString", on: text, table: table)
  }

  private func backTranslated(_ cells: String, table: String) throws(Refusal) -> String {
    try call("lou_backTranslateString", on: cells, table: table)
  }

  private func call(_ name: String, on text: String, table: String) throws(Refusal) -> String {
    let library = try SharedLibrary("liblouis.so.20", package: "liblouis20")
    let setLogLevel: @convention(c) (Int32) -> Void = try library.function("lou_setLogLevel")
    let characterSize: @convention(c) () -> Int32 = try library.function("lou_charSize")
    let translate: Translate = try library.function(name)
    let encoding: String.Encoding = characterSize() == 2 ? .utf16LittleEndian : .utf32LittleEndian
    Self.lock.lock()
    defer { Self.lock.unlock() }
    setLogLevel(Self.logNothing)
    let tables = try Self.load(table, in: library)
    guard !text.isEmpty else { return "" }
    let input = Array(text.data(using: encoding) ?? Data())
    var inputCount = Int32(input.count) / characterSize()
    // Too small a buffer reports success with no text.
    var outputCount = inputCount * 24 + 64
    var output = [UInt8](repeating: 0, count: Int(outputCount * characterSize()))
    guard translate(tables, input, &inputCount, &output, &outputCount, nil, nil, Self.noUndefined) != 0 else {
      return ""
    }
    return String(bytes: output.prefix(Int(outputCount * characterSize())), encoding: encoding) ?? ""
  }

  /// Returns the list of tables to translate with. The lock must be held.
  private static func load(_ table: String, in library: SharedLibrary) throws(Refusal) -> String {
    let getTable: @convention(c) (UnsafePointer<CChar>) -> OpaquePointer? = try library.function("lou_getTable")
    let candidates = [table, table + ".ctb", table + ".utb"]
    guard let file = candidates.first(where: { getTable(displayTable + $0) != nil }) else {
      throw Refusal(.phrase(.missingTable, ["name": .name(table), "package": .name("liblouis-data")]))
    }
    if try isForwardOnly(file, in: library) { throw Refusal(.phrase(.forwardOnlyTable, ["name": .name(table)])) }
    return displayTable + file
  }

  /// Such a table gives wrong print, and no error.
  private static func isForwardOnly(_ table: String, in library: SharedLibrary) throws(Refusal) -> Bool {
    if let known = forwardOnly[table] { return known }
    let info: @convention(c) (UnsafePointer<CChar>, UnsafePointer<CChar>) -> UnsafeMutablePointer<CChar>? =
      try library.function("lou_getTableInfo")
    let isMarked = table.split(separator: ",").contains { file in
      guard let direction = info(String(file), "direction") else { return false }
      defer { free(direction) }
      return String(cString: direction) == "forward"
    }
    forwardOnly[table] = isMarked
    return isMarked
  }
}
