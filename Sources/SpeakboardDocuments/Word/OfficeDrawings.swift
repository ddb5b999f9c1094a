import SpeakboardCore

/// The pictures, shapes, charts and diagrams of a Word or Excel file.
struct OfficeDrawings {
  /// The words of each chart and diagram, by its relationship's id. They are kept in parts of their own.
  private var labels: [String: [String]] = [:]

  init(_ related: [DocumentPackage.Relationship], in package: DocumentPackage) throws(IOError) {
    for relationship in related where relationship.kind == "diagramData" || relationship.kind == "chart" {
      labels[relationship.id] = try package.part(relationship.target).map(Self.paragraphs)
    }
  }

  static func paragraphs(in node: XMLNode) -> [String] {
    let paragraphs = node.findAll("p").map {
      $0.findAll("t", "br", "tab").map { $0.name == "t" ? $0.allText : " " }.joined()
    }
    return paragraphs.filter { !$0.trimmed.isEmpty }
  }

  /// Writes what a drawing says for itself, and returns its text boxes.
  func write(_ drawing: XMLNode, to text: inout MarkedText) -> [XMLNode] {
    let boxes = drawing.findAll("txbxContent")
    let about = drawing.find("docPr") ?? drawing.find("cNvPr") ?? drawing.find("shape")
    let descriptions = ["descr", "title", "alt"].map { about?[$0] }
    let parts = drawing.findAll(
      "txbxContent", "chart", "OLEObject", "relIds", "blip", "imagedata", "textpath", "txBody")
    if parts.contains(where: { $0.name == "chart" || $0.name == "OLEObject" }) {
      text.writePicture(descriptions, otherwise: .unreadObject)
    } else if parts.contains(where: { $0.name == "blip" || $0.name == "imagedata" })
      || descriptions.contains(where: { $0?.isEmpty == false })
    {
      if drawing.find("decorative")?["val"] != "1" { text.writePicture(descriptions) }
    }
    for label in parts.flatMap(words) {
      text.separate(by: .tab)
      text.write(label)
      text.separate(by: .tab)
    }
    return boxes
  }

  private func words(of part: XMLNode) -> [String] {
    switch part.name {
    case "chart", "relIds": labels[part["dm"] ?? part["id"] ?? ""] ?? []
    case "textpath": [part["string"] ?? ""]
    case "txBody": Self.paragraphs(in: part)
    default: []
    }
  }
}
