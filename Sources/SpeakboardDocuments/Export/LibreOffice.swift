import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Has LibreOffice print an OpenDocument file as a tagged PDF.
struct LibreOffice {
  private static let package: String = "libreoffice-writer"
  private static let filter = #"pdf:writer_pdf_Export:{"UseTaggedPDF":{"type":"boolean","value":"true"}}"#

  private let program: String
  private let variables: [String: String]
  private let progress: JobProgress
  private let folder: MemoryFolder

  init(programs: Programs, folder: MemoryFolder) throws(IOError) {
    program = try programs.path(of: "soffice", from: Self.package)
    // With no display, it cannot take the focus from the user's terminal.
    variables = folder.variables(over: programs.variables).merging(["SAL_USE_VCLPLUGIN": "svp"]) { $1 }
    progress = programs.progress
    self.folder = folder
  }

  func pdf(of document: [UInt8]) throws(IOError) -> [UInt8] {
    let source = try folder.store(document, as: "document.odt")
    // A profile of its own keeps the text out of the recent files, and the work away from a window that is open.
    let profile = "-env:UserInstallation=" + URL(filePath: folder.path + "/profile").absoluteString
    let options = [profile, "--headless", "--convert-to", Self.filter, "--outdir", folder.path, source]
    let run = try? FinishedProcess(
      [program] + options, variables: variables, mergesErrors: true, progress: progress)
    guard !progress.isStopped else { throw .stopped }
    if run?.status == 0, let pdf = try DocumentFile.read(folder.path + "/document.pdf") { return pdf }
    // The program is also there, and reports success, where only other parts of the suite are installed.
    guard (program.resolvedPath.parentFolder + "/libswlo.so").fileExists else { throw .needs(package: Self.package) }
    let cause = PrintedText.clean(run?.output.suffix(2000) ?? []).lines.last { !$0.isEmpty }
    throw .failure(of: program.fileName, saying: cause ?? "")
  }
}
