// Rebuilds what is generated under Voices/: each language's CLDR tables, and the indexes that compile the files in.
// Run it from the package's root. With --index it rebuilds the indexes alone, which needs no CLDR.
import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem

let folder = "Voices"

func textFiles(in folder: String) -> [String] {
  (folder.folderContents ?? []).flatMap { inner in
    (inner.path(from: folder).folderContents ?? []).filter { $0.fileExtension == "txt" }.map { $0.path(from: inner) }
  }
}

func rebuildCLDRTables(in folder: String) throws {
  for path in textFiles(in: folder) where path.hasSuffix("/phrases.txt") {
    let language = String(path.prefix { $0 != "/" })
    let tables = try InputError.inFile(CLDRFile.sourceFolder) {
      let file = try CLDRFile(language: language)
      let measures = MeasuresTable(file: file, ownRules: Language.shipped(language)?.numberRules ?? [:])
      return try ["cldr.txt": SymbolsTable(file: file).text(), "measures.txt": measures.text()]
    }
    for (name, table) in tables { try SafeWrite.write([ArraySlice(table.utf8)], to: "\(folder)/\(language)/\(name)") }
  }
}

func rebuildIndexes(of folder: String) throws {
  let words = textFiles(in: folder).filter { $0.fileName == "words.txt" }
  let others = textFiles(in: folder).filter { !words.contains($0) }
  try SafeWrite.write([ArraySlice(VoicesIndex.tables.text(for: others).utf8)], to: folder + "/index.c")
  try SafeWrite.write([ArraySlice(VoicesIndex.words.text(for: words).utf8)], to: "Sources/WordTables/index.c")
}

do throws(InputError) {
  try InputError.inFile(folder) {
    if !CommandLine.arguments.contains("--index") { try rebuildCLDRTables(in: folder) }
    try rebuildIndexes(of: folder)
  }
} catch {
  try? Descriptor.standardError.write("\(error)\n")
  exit(2)
}
