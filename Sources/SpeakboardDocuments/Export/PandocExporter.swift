import SpeakboardCore
import SpeakboardSystem

/// Makes Word, OpenDocument, HTML and EPUB files through pandoc, and PDF through LibreOffice too.
package struct PandocExporter: Exporter {
  /// The environment variables for the converter programs.
  private let variables: [String: String]

  private var folders: UserFolders { UserFolders(environment: variables) }

  /// The region of the user's paper, such as GB.
  private var region: String? {
    let locale = ["LC_ALL", "LC_PAPER", "LANG"].compactMap { variables[$0] }.first { !$0.isEmpty }
    return locale?.firstMatch(of: /_([A-Z]{2})/).map { String($0.1) }
  }

  package init(variables: [String: String]) {
    self.variables = variables
  }

  /// The file is read back before it is written, so one that cannot be read replaces nothing.
  package func export(_ request: ExportRequest, progress: JobProgress) throws(ExportFailure) -> ExportSummary {
    let target = try ExportTarget(of: request, among: folders)
    let file: (bytes: [UInt8], summary: ExportSummary)?
    do {
      file = try make(request, with: Programs(variables: variables, progress: progress))
    } catch {
      throw .failed(progress.isStopped ? .stopped : error)
    }
    guard let file else { throw .nothingToExport }
    try target.write(file.bytes, progress: progress)
    return file.summary
  }

  /// Nil for a text with nothing to show.
  private func make(_ request: ExportRequest, with programs: Programs) throws(IOError) -> (
    bytes: [UInt8], summary: ExportSummary
  )? {
    guard request.text.buffer.count <= PrintedText.byteLimit else {
      throw IOError(.counted(.tooLarge, PrintedText.megabyteLimit))
    }
    let memory = try MemoryFolder(among: folders)
    defer { memory.remove() }
    let pandoc = try Pandoc(programs: programs, folder: memory)
    let printer = request.format == .pdf ? try LibreOffice(programs: programs, folder: memory) : nil
    let format = printer == nil ? request.format : .odt

    var draft = try Draft(request, pandoc: pandoc)
    guard !draft.isEmpty else { return nil }
    let fields = DocumentFields(of: draft, for: request)
    if format == .epub, draft.title == nil { draft.summary.addedTitle = fields.title }
    let textFolder = folders.expanded(request.source ?? request.target).parentFolder
    try Pictures(textFolder: textFolder, variables: variables, memory: memory, format: format).embed(in: &draft)
    Links.settle(in: &draft, for: format)

    let written = try pandoc.write(draft.blocks, fields: fields, as: format)
    let descriptions = draft.blocks.findAll(["Image"]).map { $0[1].words }
    let listStarts = draft.blocks.findAll(["OrderedList", "BulletList"]).map(\.firstNumber)
    let office = OfficeFile(title: fields.title, descriptions: descriptions, listStarts: listStarts, region: region)
    let bytes = try office.finish(written, as: format, in: memory)
    let readBack = ReadBack(draft: draft, programs: programs)
    guard let pdf = try printer?.pdf(of: bytes) else { return (bytes, try readBack.summary(of: bytes, as: format)) }
    return (pdf, try readBack.summary(ofPDF: pdf, printedFrom: bytes))
  }
}
