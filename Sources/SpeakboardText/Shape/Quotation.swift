/// The signs that start a quoted line of mail, such as `> >`.
package struct Quotation {
  /// In bytes. The signs are looked for no further into a line.
  private static let reach = 100

  /// How many quotations the line is inside.
  package private(set) var depth: Int = 0
  /// The bytes of the signs, with the space after each.
  package private(set) var length: Int = 0

  package init(ofLineAt start: Int, in buffer: TextBuffer) {
    self.init(starting: buffer.string(in: start..<buffer.lineEnd(at: start, reach: Self.reach))[...])
  }

  init(starting text: Substring) {
    var rest = text
    while rest.first == ">" {
      let next = rest.dropFirst().first
      // In >5 and >=, the sign compares.
      if next?.isDecimalDigit == true || next == "=" { return }
      let step = next == " " ? 2 : 1
      rest = rest.dropFirst(step)
      length += step
      depth += 1
    }
  }
}
