import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Any file as a text for reading. The programs that convert it get its bytes, and never its name or a shell.
package struct ReadableText: Sendable {
  package private(set) var text: TextBuffer = TextBuffer()
  /// Nil if the syntax is to be worked out from the file's name and text.
  package private(set) var syntax: Syntax?
  /// The file's name, without `.gz` if the file has been decompressed.
  package private(set) var name: String
  /// Whether the text was cut short at the size limit.
  package private(set) var isCut: Bool = false

  private let variables: [String: String]
  private let progress: JobProgress

  package init(_ path: String, encoding: EncodingName?, variables: [String: String], progress: JobProgress)
    throws(IOError)
  {
    self.variables = variables
    self.progress = progress
    name = path.fileName
    guard var bytes = try DocumentFile.read(path) else { throw IOError(.phrase(.noFile)) }
    if PackedFormat(start: bytes[...], name: name) == .gzip {
      bytes = try decompressed(bytes)
      if name.lowercased().hasSuffix(".gz") { name.removeLast(3) }
    }
    switch PackedFormat(start: bytes[...], name: name) {
    case .pdf: try convertPDF(bytes[...])
    case .html:
      let page = try FileEncoding.of(bytes, named: encoding).decode(bytes)
      try convert(page.bytes(in: page.whole), from: .html)
    case .odt: try convert(withPlainHeaderRows(bytes)[...], from: .odt)
    case .some(let format) where format != .gzip: try convert(bytes[...], from: format)
    default:
      text = try FileEncoding.of(bytes, named: encoding).decode(bytes)
      guard text.count <= PrintedText.byteLimit, text.slices(in: text.whole).contains(where: PrintedText.hasCodes)
      else { return }
      text = TextBuffer(PrintedText.clean(StrayBytes.restoring(text.bytes(in: text.whole))[...]))
    }
  }

  private mutating func convert(_ bytes: ArraySlice<UInt8>, from format: PackedFormat) throws(IOError) {
    let filter = try Descriptor.memoryFile(holding: ArraySlice(PandocFilter.source.utf8))
    defer { withExtendedLifetime(filter) {} }
    // In its sandbox, pandoc fetches nothing that a document points to.
    let arguments = [
      "pandoc", "+RTS", "-M4g", "-RTS", "--sandbox", "--quiet", "--from=\(format.rawValue)", "--to=plain",
      "--wrap=none",
      "--lua-filter=/proc/\(getpid())/fd/\(filter.number)",
    ]
    try adopt(markdown: PrintedText.clean(output(of: arguments, package: "pandoc", given: bytes)[...]))
  }

  /// Pandoc drops the rows that an OpenDocument table marks as its header, so the marks are taken out first.
  private mutating func withPlainHeaderRows(_ document: [UInt8]) throws(IOError) -> [UInt8] {
    guard var archive = ZipArchive(document),
      let index = archive.members.firstIndex(where: { $0.name == Array("content.xml".utf8) })
    else { return document }
    let member = archive.members[index]
    let marked = member.isDeflated ? try decompressed(member.asGzip) : Array(member.data)
    let plain = String(keeping: marked)
      .replacingOccurrences(of: "</?table:table-header-rows>", with: "", options: .regularExpression).originalBytes
    // The checksum is left at 0, since pandoc does not look at it.
    archive.members[index] = ZipArchive.Member(
      name: member.name, isDeflated: false, checksum: 0, size: plain.count, data: plain[...])
    return archive.file
  }

  private mutating func decompressed(_ bytes: [UInt8]) throws(IOError) -> [UInt8] {
    try output(of: ["gzip", "--decompress"], package: "gzip", given: bytes[...])
  }

  private mutating func convertPDF(_ bytes: ArraySlice<UInt8>) throws(IOError) {
    let arguments = ["pdftotext", "-bbox-layout", "-enc", "UTF-8", "-", "-"]
    try adopt(markdown: PDFText.markdown(from: output(of: arguments, package: "poppler-utils", given: bytes)))
  }

  private mutating func adopt(markdown: String) throws(IOError) {
    guard markdown.contains(where: { !$0.isWhitespace }) else { throw IOError(.phrase(.noTextInside)) }
    text = TextBuffer(markdown)
    syntax = .converted
  }

  private mutating func output(of arguments: [String], package: String, given input: ArraySlice<UInt8>) throws(IOError)
    -> [UInt8]
  {
    let run: FinishedProcess
    do {
      run = try FinishedProcess(arguments, variables: variables, input: input, progress: progress)
    } catch {
      guard case .refused(let failure) = error else {
        throw IOError(.phrase(.needsPackage, ["package": SystemPackages.current.content(for: package)]))
      }
      throw failure
    }
    guard !progress.isStopped else { throw .stopped }
    if run.isCut {
      isCut = true
      // The output is cut at a line end, so that no character is split.
      let allowed = run.output.prefix(PrintedText.byteLimit)
      return Array(allowed[...(allowed.lastIndex(of: .lineFeed) ?? allowed.count - 1)])
    }
    guard run.status != 0 else { return run.output }
    let cause = PrintedText.clean(run.errors.prefix(2000)).lines.first { !$0.isEmpty } ?? ""
    throw IOError(.phrase(.conversionFailed, ["program": .name(arguments[0]), "text": .text(cause)]))
  }
}
