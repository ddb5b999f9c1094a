import Foundation
import SpeakboardCore

/// Readings for Japanese text, through MeCab and IPADIC. Nothing is loaded until the first kanji.
package final class MeCab: KanaReader, @unchecked Sendable {
  private typealias Parse = @convention(c) (OpaquePointer, UnsafePointer<CChar>) -> UnsafePointer<CChar>?

  /// Debian's folder, and then those of MeCab's own installer, which other systems keep.
  private static let dictionaries =
    ["/var/lib/mecab/dic/ipadic-utf8"] + ["lib64", "lib", "local/lib"].map { "/usr/\($0)/mecab/dic/ipadic" }
  /// In bytes.
  private static let headerSize = 72
  /// Of IPADIC's comma-separated features, this one spells a word as it is pronounced.
  private static let pronunciationField = 8

  private let lock = NSLock()
  private lazy var tagger: Result<(handle: OpaquePointer, parse: Parse), IOError> = Result { () throws(IOError) in
    // The dictionary is named first, since its package brings the library.
    guard let dictionary = Self.dictionaries.first(where: Self.isInUTF8) else {
      throw .missingPackage("mecab-ipadic-utf8")
    }
    let library = try SharedLibrary("libmecab.so.2", package: "libmecab2")
    let create: @convention(c) (UnsafePointer<CChar>) -> OpaquePointer? = try library.function("mecab_new2")
    guard let handle = create("-r /dev/null -d \(dictionary)") else { throw .missingPackage("mecab-ipadic-utf8") }
    return (handle, try library.function("mecab_sparse_tostr"))
  }

  package init() {}

  /// Throws an error that names the package to install, if MeCab cannot be loaded.
  package func check() throws(IOError) { _ = try lock.withLock { tagger }.get() }

  package func words(in text: String) -> [(text: String, reading: String?)]? {
    guard let output = analysis(of: text) else { return nil }
    let words = output.split(separator: "\n").compactMap(Self.word)
    // If MeCab has split a character from its combining mark, the lengths differ, and the text gets no reading.
    let length = words.reduce(0) { total, word in total + word.text.count }
    return length == text.count ? words : [(text, nil)]
  }

  /// IPADIC can be built in other encodings too. The header of its main file names the one that it has.
  private static func isInUTF8(dictionary folder: String) -> Bool {
    let header = try? Descriptor(path: folder + "/sys.dic", flags: O_RDONLY).read(atMost: headerSize)
    return String(keeping: header ?? []).lowercased().contains(/utf-?8/)
  }

  /// A line for each word: the word, a tab, and its features.
  private func analysis(of text: String) -> String? {
    lock.withLock {
      guard let (handle, parse) = try? tagger.get(), let output = parse(handle, text) else { return nil }
      return String(cString: output)
    }
  }

  private static func word(in line: Substring) -> (text: String, reading: String?)? {
    let columns = line.split(separator: "\t")
    guard columns.count == 2 else { return nil }
    let text = String(columns[0])
    let features = columns[1].split(separator: ",")
    guard features.count > pronunciationField else { return (text, nil) }
    let reading = String(features[pronunciationField])
    let isKana = reading.allSatisfy { Script.of($0) == .kana }
    return (text, isKana ? reading : nil)
  }
}
