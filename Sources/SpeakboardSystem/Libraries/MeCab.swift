import Foundation
import SpeakboardCore

/// Readings for Japanese text, through MeCab and IPADIC. Nothing is loaded until the first kanji.
package final class MeCab: KanaReader, @unchecked Sendable {
  private typealias Parse = @convention(c) (OpaquePointer, UnsafePointer<CChar>) -> UnsafePointer<CChar>?

  private static let dictionary = "/var/lib/mecab/dic/ipadic-utf8"
  /// Of IPADIC's comma-separated features, this one spells a word as it is pronounced.
  private static let pronunciationField = 8

  private let lock = NSLock()
  private lazy var tagger: Result<(handle: OpaquePointer, parse: Parse), Refusal> = Result { () throws(Refusal) in
    let library = try SharedLibrary("libmecab.so.2", package: "libmecab2")
    let create: @convention(c) (UnsafePointer<CChar>) -> OpaquePointer? = try library.function("mecab_new2")
    guard let handle = create("-r /dev/null -d \(Self.dictionary)") else { throw .missing("mecab-ipadic-utf8") }
    return (handle, try library.function("mecab_sparse_tostr"))
  }

  package init() {}

  /// Throws what to install.
  package func check() throws(Refusal) { _ = try lock.withLock { tagger }.get() }

  package func words(in text: String) -> [(text: String, reading: String?)]? {
    let output = lock.withLock { (try? tagger.get()).flatMap { $0.parse($0.handle, text) }.map { String(cString: $0) } }
    guard let output else { return nil }
    let words = output.split(separator: "\n").map { $0.split(separator: "\t") }.filter { $0.count == 2 }.map {
      columns in
      let reading = columns[1].split(separator: ",").dropFirst(Self.pronunciationField).first
      let isKana = reading?.allSatisfy { Script.of($0) == .kana } == true
      return (text: String(columns[0]), reading: isKana ? reading.map(String.init) : nil)
    }
    // MeCab can split a character from its combining mark, and then the words no longer add up.
    return words.reduce(0) { $0 + $1.text.count } == text.count ? words : [(text, nil)]
  }
}
