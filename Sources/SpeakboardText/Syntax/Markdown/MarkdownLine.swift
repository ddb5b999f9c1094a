/// The rest of a line of Markdown, as the marks of its quotations and lists are taken off.
struct MarkdownLine {
  private static let tabWidth = 4
  private static let mostDigits = 9

  private var rest: ArraySlice<UInt8>
  /// The column at which the first byte of `rest` starts.
  private var byteColumn = 0
  /// The column up to which the line has been taken. It may lie inside a tab.
  private(set) var column: Int = 0

  /// The line without its indentation.
  var text: ArraySlice<UInt8> { rest.drop(while: \.isBlank) }
  /// In columns.
  var indentation: Int { rest.prefix(while: \.isBlank).reduce(byteColumn, Self.column) - column }
  /// Whether the line is indented as code, so that it can start no other block.
  var isIndented: Bool { indentation >= Self.tabWidth }

  var isRule: Bool {
    guard let mark = text.first, "-_*".utf8.contains(mark) else { return false }
    return text.allSatisfy { $0 == mark || $0.isBlank } && text.count { $0 == mark } >= 3
  }

  /// The level of the heading that this line would make of the text above it.
  var underlinedLevel: Int? {
    guard let mark = text.first, "=-".utf8.contains(mark), text.drop(while: { $0 == mark }).allSatisfy(\.isBlank)
    else { return nil }
    return mark == UInt8(ascii: "=") ? 1 : 2
  }

  /// Nil unless the line starts with hash signs that make a heading.
  var heading: (level: Int, title: ArraySlice<UInt8>)? {
    let hash = UInt8(ascii: "#")
    let level = text.prefix { $0 == hash }.count
    var title = text.dropFirst(level)
    guard (1...6).contains(level), title.first?.isBlank != false else { return nil }
    while title.last?.isBlank == true { title.removeLast() }
    // Hash signs may close the heading too, after a blank.
    if let last = title.lastIndex(where: { $0 != hash }), title[last].isBlank { title = title[..<last] }
    return (level, title)
  }

  /// Whether the line is like `[name]: address`. A footnote does not count, since it has words to read.
  var isLinkDefinition: Bool {
    guard text.starts(with: "[".utf8), !text.starts(with: "[^".utf8) else { return false }
    return text.drop { $0 != UInt8(ascii: "]") }.starts(with: "]: ".utf8)
  }

  init(_ bytes: ArraySlice<UInt8>) {
    rest = bytes
  }

  /// Takes up to `columns` of indentation.
  mutating func skip(columns: Int) {
    column += min(columns, indentation)
    while let first = rest.first, first.isBlank, Self.column(byteColumn, after: first) <= column {
      byteColumn = Self.column(byteColumn, after: rest.removeFirst())
    }
  }

  /// Takes the mark of a quotation, if the line has one.
  mutating func takeQuoteMark() -> Bool {
    guard !isIndented, text.first == UInt8(ascii: ">") else { return false }
    take(1)
    skip(columns: 1)
    return true
  }

  /// Takes the bullet or the number of a list's item, if the line has one.
  /// An item may interrupt a paragraph only if it has text, and then only as number 1.
  mutating func takeItemMark(isInParagraph: Bool) -> Bool {
    let digits = text.prefix(while: \.isASCIIDigit)
    let signs = digits.isEmpty ? "-+*" : ".)"
    guard digits.count <= Self.mostDigits, let sign = text.dropFirst(digits.count).first, signs.utf8.contains(sign)
    else { return false }
    let after = text.dropFirst(digits.count + 1)
    guard after.first?.isBlank != false else { return false }
    let mayInterrupt = !after.allSatisfy(\.isBlank) && (digits.isEmpty || digits.elementsEqual("1".utf8))
    guard !isInParagraph || mayInterrupt else { return false }
    take(digits.count + 1)
    if text.isEmpty {
      column += 1
    } else {
      // After a wider gap, the item starts with code.
      skip(columns: indentation > Self.tabWidth ? 1 : indentation)
    }
    return true
  }

  /// Takes the indentation, and `count` bytes after it.
  private mutating func take(_ count: Int) {
    column += indentation + count
    byteColumn = column
    rest = text.dropFirst(count)
  }

  private static func column(_ column: Int, after byte: UInt8) -> Int {
    byte == .tab ? column + tabWidth - column % tabWidth : column + 1
  }
}
