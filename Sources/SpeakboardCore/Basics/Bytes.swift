extension UInt8 {
  package static let lineFeed: UInt8 = 0x0A
  package static let carriageReturn: UInt8 = 0x0D
}

extension UTF8 {
  /// How many bytes a scalar that starts with this one has. A byte that starts none counts as 1, or as 4.
  package static func length(startingWith byte: UInt8) -> Int { min(max((~byte).leadingZeroBitCount, 1), 4) }
}
