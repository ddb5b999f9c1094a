import Foundation

/// Converts between two encodings with the C library's iconv.
struct Transcoder {
  /// How far the conversion came.
  struct Failure: Error {
    var consumed: Int
    var output: [UInt8]
  }

  let source: String
  let target: String

  static func knows(_ encoding: String) -> Bool {
    // A suffix such as //IGNORE would let iconv drop text.
    guard !encoding.isEmpty, !encoding.contains("/"), let handle = open(from: encoding, to: "UTF-8") else {
      return false
    }
    iconv_close(handle)
    return true
  }

  func convert(_ bytes: ArraySlice<UInt8>) throws(Failure) -> [UInt8] {
    guard let handle = Self.open(from: source, to: target) else { throw Failure(consumed: 0, output: []) }
    defer { iconv_close(handle) }
    var output: [UInt8] = []
    output.reserveCapacity(bytes.count)
    var remaining = bytes.count
    let isComplete = bytes.withUnsafeBytes { raw in
      withUnsafeTemporaryAllocation(of: CChar.self, capacity: 65_536) { block in
        var input = UnsafeMutablePointer(mutating: raw.baseAddress?.assumingMemoryBound(to: CChar.self))
        while true {
          var end = block.baseAddress
          var room = block.count
          // A last call with no input writes out whatever the encoding has held back.
          let isFlushing = remaining == 0
          let result =
            if isFlushing {
              iconv(handle, nil, nil, &end, &room)
            } else {
              iconv(handle, &input, &remaining, &end, &room)
            }
          let hasFailed = result < 0 && errno != E2BIG
          output += UnsafeRawBufferPointer(block).dropLast(room)
          if hasFailed || isFlushing { return !hasFailed }
        }
      }
    }
    guard isComplete else { throw Failure(consumed: bytes.count - remaining, output: output) }
    return output
  }

  private static func open(from source: String, to target: String) -> iconv_t? {
    let handle = iconv_open(target, source)
    return Int(bitPattern: handle) == -1 ? nil : handle
  }
}
