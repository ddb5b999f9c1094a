import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The pages of a PDF, with the text of its scans and with what has to be said about each.
struct PDFPages {
  /// A page with a picture and fewer words than this may be a scan with a stamp on it.
  private static let mostStampedWords = 12

  private(set) var lines: [[PDFLine]]
  /// By the page's index.
  private(set) var notices: [Int: Phrase] = [:]

  /// What to say on opening.
  var notes: [Content] {
    let recognised = notices.values.count { $0 == .recognisedText }
    if recognised > 0 { return [.counted(.hasRecognisedText, recognised)] }
    guard notices.values.contains(.scannedPage) else { return [] }
    return [.phrase(.hasScans, ["package": SystemPackages.current.content(for: Tesseract.package)])]
  }

  init(from poppler: Poppler, programs: Programs, locale: UserLocale) throws(IOError) {
    let found = try poppler.pages()
    let pictured = poppler.pagesWithPictures().filter(found.indices.contains)
    lines = found.map { DotLeaders.replacing(in: ReadingOrder.restoring($0 ?? []).map(Self.raisingNumbers)) }
    for index in pictured { notices[index] = .undescribedPicture }
    for index in found.indices where found[index] == nil { notices[index] = .damagedPart }
    // A page with no words and no picture may have its letters drawn as shapes.
    let scans = found.indices.filter { index in
      found[index] != nil && wordCount(index) < (pictured.contains(index) ? Self.mostStampedWords : 1)
    }
    guard !scans.isEmpty else { return }
    guard let tesseract = Tesseract(programs: programs, locale: locale) else {
      for index in scans where pictured.contains(index) && wordCount(index) == 0 { notices[index] = .scannedPage }
      return
    }
    try recognise(scans, of: poppler, with: tesseract, progress: programs.progress)
  }

  private mutating func recognise(_ scans: [Int], of poppler: Poppler, with tesseract: Tesseract, progress: JobProgress)
    throws(IOError)
  {
    let done = Locked(0)
    let results = scans.concurrentMap { index -> [PDFLine] in
      defer { done.withLock { $0 += 1 } }
      guard progress.goesOn(at: done.withLock { $0 }, of: scans.count) else { return [] }
      return tesseract.lines(in: poppler.picture(ofPage: index))
    }
    guard !progress.isStopped else { throw .stopped }
    // Where little more is found than the page's own words, those are surer.
    for (index, found) in zip(scans, results) where found.flatMap(\.words).count > 2 * wordCount(index) {
      lines[index] = DotLeaders.replacing(in: found)
      notices[index] = .recognisedText
    }
  }

  private func wordCount(_ index: Int) -> Int { lines[index].reduce(0) { $0 + $1.words.count } }

  /// Writes each raised number in superscript digits, so that it is not heard as a part of the number before it.
  private static func raisingNumbers(in line: PDFLine) -> PDFLine {
    var line = line
    for index in line.raised {
      line.words[index] = SmallType.form(of: line.words[index], isRaised: true) ?? line.words[index]
    }
    for index in line.raised.reversed() {
      let number = line.words.remove(at: index)
      line.words[index - 1] += number
    }
    return line
  }
}
