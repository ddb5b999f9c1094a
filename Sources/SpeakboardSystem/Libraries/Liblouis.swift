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
  private static let logNothing: Int32 = 60_000
  /// Leaves out a cell that means nothing, which would otherwise come back as its dot numbers.
  private static let noUndefined: Int32 = 128

  package init() {}

  package func text(for cells: String, table: String) throws(Refusal) -> String {
    func text(_ cells: some StringProtocol) throws(Refusal) -> String {
      try call("lou_backTranslateString", on: String(cells), table: table)
    }
    let word = String(cells.reversed().prefix { $0 != "\u{2800}" }.reversed())
    let (whole, alone) = (try text(cells), try text(word))
    guard whole.hasSuffix(alone) else { return whole }
    // Before some marks the library misses a contraction, and gives "x;" for "it;". So the mark is also tried apart,
    // after the digit 1, and the reading that translates back to the user's cells wins.
    for tail in 0..<min(word.count, 4) {
      let reading = try text(word.dropLast(tail)) + text("⠼⠁" + word.suffix(tail)).dropFirst()
      let plain = reading.replacing("’", with: "'")
      if try call("lou_translateString", on: plain, table: table) == word { return whole.dropLast(alone.count) + plain }
    }
    return whole
  }

  private func call(_ name: String, on text: String, table: String) throws(Refusal) -> String {
    let library = try SharedLibrary("liblouis.so.20", package: "liblouis20")
    let setLogLevel: @convention(c) (Int32) -> Void = try library.function("lou_setLogLevel")
    let load: @convention(c) (UnsafePointer<CChar>) -> OpaquePointer? = try library.function("lou_getTable")
    let characterSize: @convention(c) () -> Int32 = try library.function("lou_charSize")
    let translate: Translate = try library.function(name)
    let encoding: String.Encoding = characterSize() == 2 ? .utf16LittleEndian : .utf32LittleEndian
    Self.lock.lock()
    defer { Self.lock.unlock() }
    setLogLevel(Self.logNothing)
    guard let tables = ["", ".ctb", ".utb"].lazy.map({ "unicode.dis," + table + $0 }).first(where: { load($0) != nil })
    else { throw Refusal(.phrase(.missingTable, ["name": .name(table), "package": .name("liblouis-data")])) }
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
}
