import SpeakboardFormats
import SpeakboardNarration
import SpeakboardText

extension AuditReport {
  /// A workflow command for each finding, which GitHub Actions shows beside the line.
  package var annotations: [String] {
    findings.map { finding in
      let properties = [("file", finding.repositoryPath), ("line", String(finding.line)), ("title", finding.rule)]
      let spelled = properties.map {
        "\($0)=" + Self.escaped($1).replacing(":", with: "%3A").replacing(",", with: "%2C")
      }
      return "::\(finding.severity.rawValue) \(spelled.joined(separator: ","))::\(Self.escaped(finding.message))"
    }
  }

  /// Line breaks get their names first, so that no text of the app's can start a command of its own.
  private static func escaped(_ text: String) -> String { Narrator.english.printable(text).replacing("%", with: "%25") }
}

extension Finding {
  /// The file as a code-review site finds it: from the root of its repository, or else from the working folder.
  var repositoryPath: String {
    guard file.fileExists else { return file }
    let absolute = file.absolutePath
    let root = ProjectFiles.repository(above: file) ?? ".".absolutePath
    return absolute.hasPrefix(root + "/") ? absolute.relativePath(from: root) : absolute
  }
}
