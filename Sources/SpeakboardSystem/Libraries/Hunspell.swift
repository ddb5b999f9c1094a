import Foundation
import SpeakboardCore

/// Spelling, through Hunspell and the dictionary for the user's language.
package final class Hunspell: Speller, @unchecked Sendable {
  private typealias List = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?

  private let lock = NSLock()
  private let handle: OpaquePointer?
  private let encoding: String
  private let spell: @convention(c) (OpaquePointer?, UnsafePointer<UInt8>) -> Int32
  private let suggest: @convention(c) (OpaquePointer?, UnsafeMutablePointer<List>, UnsafePointer<UInt8>) -> Int32
  private let freeList: @convention(c) (OpaquePointer?, UnsafeMutablePointer<List>, Int32) -> Void

  /// `searchPath` is Hunspell's own DICPATH.
  package init(locale: UserLocale, searchPath: String? = nil) throws(Refusal) {
    let library = try SharedLibrary("libhunspell-1.7.so.0", package: "libhunspell-1.7-0")
    let folders = (searchPath ?? "").split(separator: ":").map(String.init) + ["/usr/share/hunspell"]
    let found = folders.flatMap { folder in
      ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted().filter { $0.hasSuffix(".dic") }
        .map { (name: $0, stem: folder + "/" + $0.dropLast(4)) }
    }
    // Given missing files, Hunspell would call every word a mistake.
    let usable = found.filter { access($0.stem + ".aff", R_OK) == 0 }
    // Japanese has no dictionary, and the words that are checked in it are English. Norwegian is most often Bokmål.
    let code = ["ja": "en", "no": "nb"][locale.languageCode, default: locale.languageCode]
    let prefixes = [
      locale.identifier + ".", "\(code)_\(code == "en" ? "US" : code.uppercased()).", code + ".", code + "_",
    ]
    guard let stem = prefixes.lazy.compactMap({ prefix in usable.first { $0.name.hasPrefix(prefix) } }).first?.stem
    else {
      throw DictionaryPackages.advice(for: code, in: locale)
    }
    let create: @convention(c) (UnsafePointer<CChar>, UnsafePointer<CChar>) -> OpaquePointer? = try library.function(
      "Hunspell_create")
    let encodingName: @convention(c) (OpaquePointer?) -> UnsafePointer<CChar> = try library.function(
      "Hunspell_get_dic_encoding")
    spell = try library.function("Hunspell_spell")
    suggest = try library.function("Hunspell_suggest")
    freeList = try library.function("Hunspell_free_list")
    handle = create(stem + ".aff", stem + ".dic")
    encoding = String(cString: encodingName(handle))
  }

  /// A word that the dictionary's encoding cannot hold is in another script, and not for it to judge.
  package func isCorrect(_ word: String) -> Bool {
    encoded(word).map { bytes in lock.withLock { spell(handle, bytes) != 0 } } ?? true
  }

  package func suggestions(for word: String) -> [String] {
    guard let bytes = encoded(word) else { return [] }
    return lock.withLock {
      var list: List = nil
      let count = suggest(handle, &list, bytes)
      defer { freeList(handle, &list, count) }
      return UnsafeBufferPointer(start: list, count: Int(count)).compactMap { $0 }.compactMap { word in
        let raw = ArraySlice(UnsafeRawBufferPointer(start: word, count: strlen(word)))
        return (try? Transcoder(source: encoding, target: "UTF-8").convert(raw)).map {
          String(decoding: $0, as: UTF8.self)
        }
      }
    }
  }

  private func encoded(_ word: String) -> [UInt8]? {
    let plain = word.precomposedStringWithCanonicalMapping.replacing("’", with: "'")
    return (try? Transcoder(source: "UTF-8", target: encoding).convert(ArraySlice(plain.utf8))).map { $0 + [0] }
  }
}
