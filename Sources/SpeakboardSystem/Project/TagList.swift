import SpeakboardCore

/// The tags of one file. They stay as Ctags printed them, since few are ever asked for.
struct TagList: Sendable {
  struct Entry: Sendable {
    var line: Int
    var lastLine: Int?
    var kind: String
    var language: String
    /// The kind of the tag that this one lies in. Empty at the top of a file.
    var outerKind: String
    var name: String

    /// A kind is listed alone, or after a language and a dot.
    func isAmong(_ kinds: Set<String>) -> Bool { kinds.contains(kind) || kinds.contains(language + "." + kind) }

    func liesInside(_ kinds: Set<String>) -> Bool {
      kinds.contains(outerKind) || kinds.contains(language + "." + outerKind)
    }
  }

  static let rowFormat: String = "%n\t%e\t%K\t%l\t%p\t%N"
  private static let fileKind = "file"
  /// Kotlin's parser does not mark the names that it makes up.
  private static let madeUpNames: Set<String> = ["<lambda>", "<anonymous>"]

  /// Nil if Ctags does not know the file's language.
  let language: String?
  private let rows: SearchableBytes

  var all: [Entry] { rows.bytes.split(separator: .lineFeed).compactMap(Self.entry).filter(Self.isWritten) }

  init(rows: SearchableBytes) {
    self.rows = rows
    language = Self.entry(in: rows.bytes.prefix { $0 != .lineFeed })?.language
  }

  func entries(named name: String) -> [Entry] {
    // Ruby's names may end with a mark, which is no part of the word at the caret.
    let ends = ["\n", "?\n", "!\n"].flatMap { rows.offsets(of: Array((name + $0).utf8)) }
    // Some parsers put the owner before the name.
    let whole = ends.filter { $0 > 0 && "\t.:".utf8.contains(rows.bytes[$0 - 1]) }
    return whole.compactMap { Self.entry(in: rows.bytes[rows.line(at: $0)]) }.filter(Self.isWritten)
  }

  private static func isWritten(_ entry: Entry) -> Bool { entry.kind != fileKind && !madeUpNames.contains(entry.name) }

  private static func entry(in row: ArraySlice<UInt8>) -> Entry? {
    let fields = row.split(separator: .tab, maxSplits: 5, omittingEmptySubsequences: false)
    let words = fields.dropLast().map { String(decoding: $0, as: UTF8.self) }
    guard fields.count == 6, let line = Int(words[0]) else { return nil }
    return Entry(
      line: line, lastLine: Int(words[1]), kind: words[2], language: words[3], outerKind: words[4],
      name: String(keeping: fields[5]))
  }
}
