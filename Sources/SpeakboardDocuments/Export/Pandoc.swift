import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem

/// Has pandoc read a text into its tree, and write a file from a tree.
struct Pandoc {
  private let program: String
  private let programs: Programs
  private let folder: MemoryFolder

  init(programs: Programs, folder: MemoryFolder) throws(IOError) {
    program = try programs.path(of: "pandoc", from: "pandoc")
    self.programs = Programs(variables: folder.variables(over: programs.variables), progress: programs.progress)
    self.folder = folder
  }

  func blocks(of text: String, in format: String) throws(IOError) -> PandocNode {
    PandocNode(json: try tree(of: text, in: format)["blocks"])
  }

  /// Debian's pandoc cannot write an archive in its sandbox. So `blocks` must point to nothing outside the folder.
  func write(_ blocks: PandocNode, fields: DocumentFields, as format: ExportFormat) throws(IOError) -> [UInt8] {
    // Pandoc refuses a tree that names another version than its own.
    let version = PandocNode(json: try tree(of: "", in: "commonmark")["pandoc-api-version"])
    let meta = fields.forPandoc(writing: format).map {
      (name: $0.key, value: PandocNode("MetaInlines", [.literal($0.value)]).json)
    }
    let tree: JSONValue = ["pandoc-api-version": version.json, "meta": .object(meta), "blocks": blocks.json]
    var options = ["--from=json", "--to=\(format.rawValue)", "--standalone", "--wrap=none", "--output=-"]
    if let template = PageTemplates.template(for: format, with: fields) {
      options.append("--template=" + (try folder.store(Array(template.utf8), as: "template.html")))
    }
    return try run(options + ["--resource-path=" + folder.path], given: tree.text)
  }

  private func tree(of text: String, in format: String) throws(IOError) -> [String: Any] {
    let json = try run(["--sandbox", "--from=" + format, "--to=json"], given: text)
    do {
      return try JSONSerialization.jsonObject(with: Data(json)) as? [String: Any] ?? [:]
    } catch {
      throw .failure(of: program.fileName, saying: error.localizedDescription)
    }
  }

  /// The folder stands in for pandoc's own, so that no template of the user's changes the result.
  private func run(_ options: [String], given input: String) throws(IOError) -> [UInt8] {
    let common = [program, "+RTS", "-M4g", "-RTS", "--quiet", "--preserve-tabs", "--data-dir=" + folder.path]
    let output = try programs.output(of: common + options, from: "pandoc", given: Array(input.utf8))
    guard !output.isCut else { throw IOError(.counted(.tooLarge, PrintedText.megabyteLimit)) }
    return output.bytes
  }
}
