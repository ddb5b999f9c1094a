/// What a terminal sends that is no key: its answers to a program, and news of the mouse.
enum TerminalReport: Equatable {
  case whole(length: Int)
  case incomplete
  case none

  /// `bytes` follow an Escape.
  init(_ bytes: ArraySlice<UInt8>) {
    guard let first = bytes.first, let second = bytes.dropFirst().first else {
      self = .none
      return
    }
    switch (Unicode.Scalar(first), Unicode.Scalar(second)) {
    case ("]", "0"..."9"), ("P", "0"..."1"), ("P", ">"), ("P", "!"), ("_", "G"): self = Self.string(bytes)
    // The oldest kind of mouse report has three raw bytes.
    case ("[", "M"): self = bytes.count < 5 ? .incomplete : .whole(length: 5)
    case ("[", _): self = Self.controlSequence(bytes)
    default: self = .none
    }
  }

  /// A control string, which ends with a bell, or with Escape and a backslash.
  private static func string(_ bytes: ArraySlice<UInt8>) -> TerminalReport {
    guard let end = bytes.firstIndex(where: { $0 < 0x20 }) else { return .incomplete }
    let length = end - bytes.startIndex + (bytes[end] == 0x1B ? 2 : 1)
    guard bytes[end] == 0x1B || bytes[end] == 0x07 else { return .none }
    return length <= bytes.count ? .whole(length: length) : .incomplete
  }

  private static func controlSequence(_ bytes: ArraySlice<UInt8>) -> TerminalReport {
    let body = bytes.dropFirst().prefix { (0x20...0x3F).contains($0) }
    guard let last = bytes.dropFirst(body.count + 1).first else { return .none }
    let isPrivate = (0x3C...0x3F).contains(body.first ?? 0)
    // The cursor's place in row 1 looks like F3 with a modifier, and counts as that key. In column 1 it has no modifier.
    let isKey = body.isEmpty || (body.starts(with: "1;".utf8) && !body.elementsEqual("1;1".utf8))
    let isPlace = last == UInt8(ascii: "R") && !isKey
    return isPrivate || isPlace || "nty".utf8.contains(last) ? .whole(length: body.count + 2) : .none
  }
}
