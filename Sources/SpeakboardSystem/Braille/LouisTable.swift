import Foundation
import SpeakboardCore

/// One of liblouis's tables, loaded, and the calls that translate with it.
struct LouisTable {
  private typealias Translate =
    @convention(c) (
      _ tables: UnsafePointer<CChar>, _ input: UnsafePointer<UInt32>, _ inputCount: UnsafeMutablePointer<Int32>,
      _ output: UnsafeMutablePointer<UInt32>, _ outputCount: UnsafeMutablePointer<Int32>,
      _ forms: UnsafeMutablePointer<UInt16>?, _ spacing: OpaquePointer?, _ outputPlaces: OpaquePointer?,
      _ inputPlaces: UnsafeMutablePointer<Int32>, _ cursor: OpaquePointer?, _ mode: Int32
    ) -> Int32

  /// Calls to liblouis take turns, since it keeps its tables and buffers in globals.
  private static let lock = NSLock()
  /// Guarded by the lock.
  private nonisolated(unsafe) static var forwardOnly: [String: Bool] = [:]
  private static let logNothing: Int32 = 60_000
  /// Leaves out a cell that means nothing, which would otherwise come back as its dot numbers.
  private static let noUndefined: Int32 = 128
  /// Gives the dots themselves, in the low byte.
  private static let dotsOutput: Int32 = 4
  private static let noContraction: UInt16 = 0x1000
  /// Listed before a table, this one makes liblouis write cells as Unicode's braille patterns.
  private static let displayTable = "unicode.dis,"

  private let library: SharedLibrary
  private let name: String
  private let file: String

  init(named name: String) throws(IOError) {
    library = try SharedLibrary("liblouis.so.20", package: "liblouis20")
    self.name = name
    let setLogLevel: @convention(c) (Int32) -> Void = try library.function("lou_setLogLevel")
    let characterSize: @convention(c) () -> Int32 = try library.function("lou_charSize")
    let getTable: @convention(c) (UnsafePointer<CChar>) -> OpaquePointer? = try library.function("lou_getTable")
    // Debian's liblouis is built for 32-bit characters, which this code relies on.
    guard characterSize() == MemoryLayout<UInt32>.size else { throw .missingPackage("liblouis20") }
    let found = Self.lock.withLock {
      setLogLevel(Self.logNothing)
      return [name, name + ".ctb", name + ".utb"].first { getTable(Self.displayTable + $0) != nil }
    }
    guard let found else {
      let tables = SystemPackages.current.content(for: "liblouis-data")
      throw IOError(.phrase(.missingTable, ["name": .name(name), "package": tables]))
    }
    file = found
  }

  func cells(for letters: [Unicode.Scalar], uncontracted: [Bool]) throws(IOError) -> [(dots: UInt8, source: Int)] {
    let forms = uncontracted.map { $0 ? Self.noContraction : 0 }
    return try call("lou_translate", on: letters, forms: forms, mode: Self.dotsOutput).map { value, source in
      (dots: UInt8(truncatingIfNeeded: value), source: source)
    }
  }

  /// As Unicode's braille patterns.
  func translated(_ text: String) throws(IOError) -> String { try string(from: "lou_translate", on: text) }

  func backTranslated(_ cells: String) throws(IOError) -> String {
    if try isForwardOnly() { throw IOError(.phrase(.forwardOnlyTable, ["name": .name(name)])) }
    return try string(from: "lou_backTranslate", on: cells)
  }

  private func string(from function: String, on text: String) throws(IOError) -> String {
    let output = try call(function, on: Array(text.unicodeScalars), forms: [], mode: Self.noUndefined)
    return String(decoding: output.map(\.value), as: UTF32.self)
  }

  private func call(_ function: String, on input: [Unicode.Scalar], forms: [UInt16], mode: Int32) throws(IOError)
    -> [(value: UInt32, source: Int)]
  {
    let translate: Translate = try library.function(function)
    guard !input.isEmpty else { return [] }
    // The buffer is ample, since with too small a one liblouis reports success and gives no text.
    let capacity = input.count * 24 + 64
    var inputCount = Int32(input.count)
    var outputCount = Int32(capacity)
    var output = [UInt32](repeating: 0, count: capacity)
    var sources = [Int32](repeating: 0, count: capacity)
    // The library writes the output's forms back into this array, so it needs the output's capacity.
    var forms = forms + repeatElement(0, count: capacity - forms.count)
    let status = Self.lock.withLock {
      translate(
        Self.displayTable + file, input.map(\.value), &inputCount, &output, &outputCount, &forms, nil, nil, &sources,
        nil, mode)
    }
    guard status != 0 else { return [] }
    return (0..<Int(outputCount)).map { (output[$0], min(max(Int(sources[$0]), 0), input.count - 1)) }
  }

  /// Whether the table only translates into braille. Used backwards, such a table gives wrong print and no error.
  private func isForwardOnly() throws(IOError) -> Bool {
    let info: @convention(c) (UnsafePointer<CChar>, UnsafePointer<CChar>) -> UnsafeMutablePointer<CChar>? =
      try library.function("lou_getTableInfo")
    return Self.lock.withLock {
      if let known = Self.forwardOnly[file] { return known }
      let isMarked = file.split(separator: ",").contains { part in
        guard let direction = info(String(part), "direction") else { return false }
        defer { free(direction) }
        return String(cString: direction) == "forward"
      }
      Self.forwardOnly[file] = isMarked
      return isMarked
    }
  }
}
