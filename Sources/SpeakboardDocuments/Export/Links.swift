import Foundation
import SpeakboardCore

/// Keeps only the links and attributes that work for whoever gets the file, and that run nothing.
enum Links {
  private static let schemes: Set<String> = ["http", "https", "ftp", "mailto", "tel"]

  /// Any other link becomes its text, and then its address in brackets.
  static func settle(in draft: inout Draft, for format: ExportFormat) {
    var anchors: Set<String> = []
    let bare = draft.blocks.replacing { node in
      guard case .list(let parts) = node, parts.count == 3, case .text(let id) = parts[0] else { return nil }
      let isNew = !id.isEmpty && !id.contains(where: \.isWhitespace) && anchors.insert(id).inserted
      return [.attributes(id: isNew ? id : "", parts[2].parts.filter(isWidth))]
    }
    var changed = 0
    draft.blocks = bare.replacing { node in
      guard node.name == "Link" else { return nil }
      if let address = working(node.address, among: anchors, in: format) {
        return [PandocNode("Link", [node[0], node[1], .list([.text(address), node[2][1]])])]
      }
      changed += 1
      let saysAddress = node.address.isEmpty || node[1].words.trimmed == node.address
      return node[1].parts + (saysAddress ? [] : [.literal(" (\(node.address))")])
    }
    draft.summary.linksAsText = changed
  }

  /// Only a web page is likely to stay beside the files that it links to.
  private static func working(_ address: String, among anchors: Set<String>, in format: ExportFormat) -> String? {
    if address.hasPrefix("#") {
      let name = address.dropFirst().removingPercentEncoding ?? ""
      return [name, name.lowercased()].first(where: anchors.contains).map { "#" + $0 }
    }
    let scheme = address.prefix { $0 != ":" }.lowercased()
    let isRelative = !address.prefix { $0 != "/" }.contains(":")
    return (isRelative ? format == .html : schemes.contains(scheme)) ? address.replacing(" ", with: "%20") : nil
  }

  private static func isWidth(_ pair: PandocNode) -> Bool {
    pair[0].string == "width" && pair[1].string.wholeMatch(of: /[0-9]{1,4}(px|%)?/) != nil
  }
}
