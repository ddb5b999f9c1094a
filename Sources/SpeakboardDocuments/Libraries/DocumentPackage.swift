import Foundation
import SpeakboardCore

/// A document that is a zip archive of XML files, which are called its parts.
struct DocumentPackage {
  /// What a part of a Word or Excel file refers to.
  struct Relationship {
    var id: String
    /// Such as "styles" or "header".
    var kind: String
    /// The name of a part, or an outside address.
    var target: String
  }

  let archive: ZipArchive
  let parser: XMLLibrary

  /// The name of the part that `address` leads to from the part `base`, with any fragment.
  static func resolve(_ address: String, from base: String) -> String {
    let path = address.prefix { $0 != "#" }
    let fragment = String(address[path.endIndex...])
    var parts = path.hasPrefix("/") ? [] : base.split(separator: "/").dropLast(path.isEmpty ? 0 : 1)
    for part in (path.removingPercentEncoding ?? String(path)).split(separator: "/") where part != "." {
      if part == ".." { _ = parts.popLast() } else { parts.append(part) }
    }
    return parts.joined(separator: "/") + (fragment.removingPercentEncoding ?? fragment)
  }

  /// Nil for a part that is missing or damaged.
  func part(_ name: String) throws(IOError) -> XMLNode? { try archive.member(name).flatMap { parser.xml($0) } }

  /// Those of the whole package, for an empty name.
  func relationships(of name: String) throws(IOError) -> [Relationship] {
    let file = name.split(separator: "/").last ?? ""
    let listed = try part(name.dropLast(file.count) + "_rels/" + file + ".rels")?.findAll("Relationship") ?? []
    return listed.map { node in
      let target = node["Target"] ?? ""
      return Relationship(
        id: node["Id"] ?? "", kind: String(node["Type"]?.split(separator: "/").last ?? ""),
        target: node["TargetMode"] == "External" ? target : Self.resolve(target, from: name))
    }
  }

  /// The name of the part that holds a Word file's text, or lists an Excel file's sheets.
  func mainPart(otherwise usual: String) throws(IOError) -> String {
    try relationships(of: "").first { $0.kind == "officeDocument" }?.target ?? usual
  }

  /// Those of `relationships` that are of this kind and can be read.
  func parts(ofKind kind: String, among relationships: [Relationship]) throws(IOError) -> [XMLNode] {
    var parts: [XMLNode?] = []
    for relationship in relationships where relationship.kind == kind { parts.append(try part(relationship.target)) }
    return parts.compactMap(\.self)
  }
}
