import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Asks Poppler's programs about a PDF.
struct Poppler: Sendable {
  static let package: String = "poppler-utils"
  /// The places of the words take many times the room of the words, so they are asked for a part at a time.
  private static let pagesAtOnce = 100
  /// In dots to the inch, as Tesseract likes its pictures.
  static let resolution: Int = 300
  /// In pixels. A smaller picture is an ornament.
  private static let leastPictureSize = 100

  private let file: [UInt8]
  private let programs: Programs
  let pageCount: Int

  init(_ file: [UInt8], programs: Programs) throws(IOError) {
    self.file = file
    self.programs = programs
    let facts = String(keeping: try programs.output(of: ["pdfinfo", "-"], from: Self.package, given: file).bytes).lines
    // A title may hold a line that looks like the count, but the count comes later.
    let count = facts.last { $0.hasPrefix("Pages:") }?.dropFirst("Pages:".count).trimmed
    pageCount = count.flatMap { Int($0) } ?? 0
  }

  /// The lines of each page, or nil for a page that Poppler cannot read. It stops once the text has passed the limit.
  func pages() throws(IOError) -> [[PDFLine]?] {
    var pages: [[PDFLine]?] = []
    var size = 0
    while pages.count < pageCount, size <= PrintedText.byteLimit {
      guard programs.progress.goesOn(at: pages.count, of: pageCount) else { throw .stopped }
      let starts = stride(from: pages.count, to: pageCount, by: Self.pagesAtOnce).prefix(
        ProcessInfo.processInfo.activeProcessorCount)
      let found = Array(starts).concurrentMap { lines(onPages: $0..<min($0 + Self.pagesAtOnce, pageCount)) }.joined()
      size += found.compactMap(\.self).joined().flatMap(\.words).reduce(0) { $0 + $1.utf8.count + 1 }
      pages += found
    }
    return pages
  }

  /// The pages that have a picture of their own. One that is on several pages is a logo or a background.
  func pagesWithPictures() -> Set<Int> {
    let rows = String(keeping: run(["pdfimages", "-list", "-"])).lines.map { $0.split(separator: " ") }
    // The columns are the page, a count, the type, the width, the height and, five further on, the object's number.
    let pictures = rows.filter {
      $0.count > 10 && $0[2] != "smask" && $0[3...4].allSatisfy { Int($0) ?? 0 >= Self.leastPictureSize }
    }
    let pages = Dictionary(grouping: pictures) { Int($0[10]) == nil ? $0[1] : "object " + $0[10] }.values.map {
      Set($0.compactMap { Int($0[0]) })
    }
    return Set(pages.filter { $0.count <= 2 }.joined().map { $0 - 1 })
  }

  /// The file's own outline, as XML. Empty if it has none.
  func outline() -> [UInt8] {
    // The program insists on a name for its output, though with these options it writes no file.
    let options = ["-xml", "-stdout", "-i", "-q", "-enc", "UTF-8"] + Self.options(for: 0..<1)
    let printed = run(["pdftohtml"] + options + ["-", "outline"])[...]
    guard let start = printed.offsets(of: Array("<outline>".utf8)).first else { return [] }
    return Array(printed.dropFirst(start))
  }

  func picture(ofPage index: Int) -> [UInt8] {
    run(["pdftoppm", "-gray", "-r", String(Self.resolution)] + Self.options(for: index..<index + 1) + ["-"])
  }

  private func lines(onPages range: Range<Int>) -> [[PDFLine]?] {
    let pages = PDFLine.pages(
      in: run(["pdftotext", "-bbox-layout", "-enc", "UTF-8"] + Self.options(for: range) + ["-", "-"]))
    if pages.count == range.count { return pages }
    guard range.count > 1, !programs.progress.isStopped else { return range.map { _ in nil } }
    // Halving finds the pages that fail, so that they do not take the others with them.
    let middle = range.lowerBound + range.count / 2
    return lines(onPages: range.lowerBound..<middle) + lines(onPages: middle..<range.upperBound)
  }

  private static func options(for pages: Range<Int>) -> [String] {
    ["-f", String(pages.lowerBound + 1), "-l", String(pages.upperBound)]
  }

  /// Empty if the program fails, or prints more than the limit.
  private func run(_ arguments: [String]) -> [UInt8] {
    guard let output = try? programs.output(of: arguments, from: Self.package, given: file), !output.isCut else {
      return []
    }
    return output.bytes
  }
}
