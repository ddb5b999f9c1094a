// Rebuilds what is generated under Voices/: each language's CLDR names, and the index that compiles the files in.
// Run it from the package's root. With --index it rebuilds the index alone, which needs no CLDR.
import Foundation
import SpeakboardFormats
import SpeakboardSystem

let folder = "Voices"

func textFiles(in folder: String) throws -> [String] {
  try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".txt") }.sorted()
}

func rebuildCLDRTables(in folder: String) throws {
  for path in try textFiles(in: folder) where path.hasSuffix("/phrases.txt") {
    let language = String(path.prefix { $0 != "/" })
    let table = try InputError.inFile(CLDRTable.sourceFolder) { try CLDRTable(language: language).text() }
    try SafeWrite.write([ArraySlice(table.utf8)], to: "\(folder)/\(language)/cldr.txt")
  }
}

do throws(InputError) {
  try InputError.inFile(folder) {
    if !CommandLine.arguments.contains("--index") { try rebuildCLDRTables(in: folder) }
    try SafeWrite.write([ArraySlice(VoicesIndex.text(for: textFiles(in: folder)).utf8)], to: folder + "/index.c")
  }
} catch {
  try? Descriptor.standardError.write("\(error)\n")
  exit(2)
}
