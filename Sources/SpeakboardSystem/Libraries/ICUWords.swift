import SpeakboardCore

/// Finds words in Chinese, Japanese and Thai, through ICU's dictionaries. Nothing is loaded until the first use.
package struct ICUWords: WordFinder {
  private struct Breaker: @unchecked Sendable {
    typealias Status = UnsafeMutablePointer<Int32>

    let iterator: OpaquePointer
    let openText: @convention(c) (OpaquePointer?, UnsafeRawPointer?, Int64, Status) -> OpaquePointer?
    let closeText: @convention(c) (OpaquePointer?) -> OpaquePointer?
    let setText: @convention(c) (OpaquePointer, OpaquePointer?, Status) -> Void
    let next: @convention(c) (OpaquePointer) -> Int32

    /// The version is in the library's name, and in each function's.
    init(version: Int) throws(IOError) {
      let library = try SharedLibrary("libicuuc.so.\(version)", package: nil)
      let open: @convention(c) (Int32, UnsafePointer<CChar>, UnsafeRawPointer?, Int32, Status) -> OpaquePointer? =
        try library.function("ubrk_open_\(version)")
      let byWords: Int32 = 1
      var status: Int32 = 0
      guard let iterator = open(byWords, "", nil, 0, &status) else { throw .missingPackage(ICUWords.package) }
      self.iterator = iterator
      openText = try library.function("utext_openUTF8_\(version)")
      closeText = try library.function("utext_close_\(version)")
      setText = try library.function("ubrk_setUText_\(version)")
      next = try library.function("ubrk_next_\(version)")
    }

    func boundaries(in bytes: UnsafeRawBufferPointer) -> [Int] {
      var status: Int32 = 0
      let text = openText(nil, bytes.baseAddress, Int64(bytes.count), &status)
      defer { _ = closeText(text) }
      setText(iterator, text, &status)
      var boundaries: [Int] = []
      while status <= 0, case let offset = next(iterator), offset >= 0 { boundaries.append(Int(offset)) }
      return boundaries
    }
  }

  package static let package: String = "libicuN"
  private static let versions = 60...99

  private let breaker = Lazy { () -> Locked<Breaker>? in
    versions.reversed().lazy.compactMap { try? Breaker(version: $0) }.first.map(Locked.init)
  }

  package init() {}

  package func boundaries(in text: ArraySlice<UInt8>) -> [Int]? {
    breaker.value?.withLock { text.withUnsafeBytes($0.boundaries) }
  }
}
