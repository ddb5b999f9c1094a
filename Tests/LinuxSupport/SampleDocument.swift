import SpeakboardCore
import SpeakboardDocuments
import SpeakboardHarness
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

extension Trait where Self == ConditionTrait {
  static var needsDocuments: Self { needs("libxml2.so.2", "zip") }
  static var needsPDF: Self { needs("groff", "pdftotext", "libxml2.so.2") }
}

/// A document that a test writes, by the files in its archive. A web page is one file, and no archive.
struct SampleDocument {
  var name: String
  var parts: [String: String]

  static func page(_ html: String) -> SampleDocument { SampleDocument(name: "a.html", parts: ["a.html": html]) }

  /// `others` are the further parts, such as "styles", without their root elements.
  static func word(_ body: String, _ others: [String: String] = [:]) -> SampleDocument {
    var parts = ["word/document.xml": "<document><body>\(body)</body></document>"]
    for (kind, content) in others { parts["word/\(kind).xml"] = "<\(kind)>\(content)</\(kind)>" }
    parts["word/_rels/document.xml.rels"] = relationships(others.keys.map { ($0, $0) })
    return SampleDocument(name: "a.docx", parts: parts)
  }

  static func openDocument(_ body: String, styles: String = "", isSheet: Bool = false) -> SampleDocument {
    let kind = isSheet ? "spreadsheet" : "text"
    let content = "<d><automatic-styles>\(styles)</automatic-styles><body><\(kind)>\(body)</\(kind)></body></d>"
    return SampleDocument(name: isSheet ? "a.ods" : "a.odt", parts: ["content.xml": content])
  }

  /// Each sheet is its name and its XML. Style 1 has the format `code`.
  static func excel(_ sheets: KeyValuePairs<String, String>, code: String = "") -> SampleDocument {
    let listed = sheets.map { "<sheet name=\"\($0.key)\" id=\"\($0.key)\"/>" }.joined()
    var parts = [
      "xl/workbook.xml": "<workbook><sheets>\(listed)</sheets></workbook>",
      "xl/_rels/workbook.xml.rels": relationships(
        sheets.map { ($0.key, "worksheet") } + ["styles", "sharedStrings"].map { ($0, $0) }),
      "xl/sharedStrings.xml": "<sst><si><r><t>Sha</t></r><r><t>red</t></r><rPh><t>x</t></rPh></si></sst>",
      "xl/styles.xml": """
      <s><numFmts><numFmt numFmtId="164" formatCode='\(code)'/></numFmts>
      <cellXfs><xf/><xf numFmtId="164"/></cellXfs></s>
      """,
    ]
    for (name, sheet) in sheets { parts["xl/\(name).xml"] = "<worksheet>\(sheet)</worksheet>" }
    return SampleDocument(name: "a.xlsx", parts: parts)
  }

  /// The chapters are 0.xhtml and so on. The last `outside` of them are not in the reading order.
  static func book(_ chapters: [String], navigation: String = "", language: String = "en", outside: Int = 0)
    -> SampleDocument
  {
    let items = chapters.indices.map {
      "<item id=\"c\($0)\" href=\"text/\($0).xhtml\" media-type=\"application/xhtml+xml\"/>"
    }
    let spine = chapters.indices.dropLast(outside).map { "<itemref idref=\"c\($0)\"/>" }
    var parts = [
      "META-INF/container.xml": "<container><rootfile full-path=\"book/a.opf\"/></container>",
      "book/a.opf": """
      <package><language>\(language)</language>\(items.joined())\(spine.joined())
      <item id="n" href="nav.xhtml" properties="nav" media-type="application/xhtml+xml"/></package>
      """,
      "book/nav.xhtml": "<html><body>\(navigation)</body></html>",
    ]
    for (index, chapter) in chapters.enumerated() {
      parts["book/text/\(index).xhtml"] = "<html><body>\(chapter)</body></html>"
    }
    return SampleDocument(name: "a.epub", parts: parts)
  }

  /// Returns the file's path.
  @discardableResult
  func write(in sandbox: Sandbox) throws -> String {
    for (path, content) in parts { try sandbox.write(path, content) }
    if parts[name] == nil { try #require(sandbox.run(["zip", "-q", name] + parts.keys).status == 0) }
    return sandbox.path(name)
  }

  func reader(locale: String = "en_US") throws -> Reader {
    let sandbox = try Sandbox()
    return try sandbox.reader(of: write(in: sandbox), locale: locale)
  }

  /// What reading it from top to bottom says.
  func heard(locale: String = "en_US") throws -> [String] { try reader(locale: locale).readingOn() }

  private static func relationships(_ parts: [(name: String, kind: String)]) -> String {
    "<r>" + parts.map { "<Relationship Id=\"\($0)\" Type=\"a/\($1)\" Target=\"\($0).xml\"/>" }.joined() + "</r>"
  }
}

extension Sandbox {
  func opening(of path: String, locale: String = "en_US") throws -> DocumentOpening {
    let formats = DocumentFormats(variables: environment, locale: UserLocale(locale))
    return try formats.document(at: path, encoding: nil, progress: JobProgress())
  }

  func reader(of path: String, locale: String = "en_US") throws -> Reader {
    Reader(try opening(of: path, locale: locale), in: PortableSupport.environment(locale))
  }

  /// Why the file does not open. Nil if it does.
  func refusal(of path: String) -> String? {
    do {
      _ = try opening(of: path)
      return nil
    } catch {
      return (error as? IOError).map { Narrator.english.text($0.content) }
    }
  }
}
