import Foundation
import SpeakboardCore

/// Braille to print, through liblouis.
package struct Liblouis: BrailleTranslator {
  private typealias BackTranslate =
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
    let library = try SharedLibrary("liblouis.so.20", package: "liblouis20")
    let setLogLevel: @convention(c) (Int32) -> Void = try library.function("lou_setLogLevel")
    let load: @convention(c) (UnsafePointer<CChar>) -> OpaquePointer? = try library.function("lou_getTable")
    let characterSize: @convention(c) () -> Int32 = try library.function("lou_charSize")
    let translate: BackTranslate = try library.function("lou_backTranslateString")
    let encoding: String.Encoding = characterSize() == 2 ? .utf16LittleEndian : .utf32LittleEndian
    Self.lock.lock()
    defer { Self.lock.unlock() }
    setLogLevel(Self.logNothing)
    guard let tables = ["", ".ctb", ".utb"].lazy.map({ "unicode.dis," + table + $0 }).first(where: { load($0) != nil })
    else {
      throw Refusal(.phrase(.missingTable, ["name": .name(table), "package": .name("liblouis-data")]))
    }
    guard !cells.isEmpty else { return "" }
    // Too small a buffer reports success with no text.
    var (inputCount, outputCount) = (Int32(cells.unicodeScalars.count), Int32(cells.unicodeScalars.count * 24 + 64))
    var output = [UInt8](repeating: 0, count: Int(outputCount * characterSize()))
    let input = Array(cells.data(using: encoding) ?? Data())
    guard translate(tables, input, &inputCount, &output, &outputCount, nil, nil, Self.noUndefined) != 0 else {
      return ""
    }
    return String(bytes: output.prefix(Int(outputCount * characterSize())), encoding: encoding) ?? ""
  }
}
