import Foundation
import SpeakboardCore

/// A kind of file that has to be turned into text. Where pandoc does that, the raw value is its name for it.
package enum PackedFormat: String, Sendable {
  case gzip, pdf, docx, odt, epub, xlsx, ods, html, rtf, fb2

  private static let signatureLength = 8
  /// The zip archives, by their endings. Templates, and files with macros, are read like the others.
  private static let archives: [String: PackedFormat] = [
    "docx": .docx, "docm": .docx, "dotx": .docx, "odt": .odt, "ott": .odt, "epub": .epub, "xlsx": .xlsx, "xlsm": .xlsx,
    "ods": .ods,
  ]

  /// Typing text into a file of such a format would ruin it.
  var isBinary: Bool { ![.html, .rtf, .fb2].contains(self) }

  /// Whether the file has one of the binary formats, so that saving text over it would destroy it.
  package static func isBinaryFile(_ path: String) -> Bool {
    guard let file = try? Descriptor(path: path, flags: O_RDONLY), file.status.st_mode & S_IFMT == S_IFREG else {
      return false
    }
    return PackedFormat(start: file.read(atMost: signatureLength)[...], name: path)?.isBinary == true
  }

  /// The first bytes decide, and the name only tells one kind of zip archive from another, or HTML and FB2 from other text.
  package init?(start: ArraySlice<UInt8>, name: String) {
    let ending = name.fileExtension
    if start.starts(with: [0x1F, 0x8B]) {
      self = .gzip
    } else if start.starts(with: "%PDF-".utf8) {
      self = .pdf
    } else if start.starts(with: [0x50, 0x4B, 0x03, 0x04]), let archive = Self.archives[ending] {
      self = archive
    } else if start.starts(with: "{\\rtf".utf8) {
      self = .rtf
    } else if ending == "fb2" {
      self = .fb2
    } else if ["html", "htm", "xhtml"].contains(ending) {
      self = .html
    } else {
      return nil
    }
  }
}
