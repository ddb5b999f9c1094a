import SpeakboardCore

/// Reads a book: its chapters in their order, then any that stand outside it, with its contents and its pages.
struct EPUBReader {
  private struct Item {
    let id: String
    let path: String
    let type: String
    let isNavigation: Bool

    var isPage: Bool { type.contains("html") }
  }

  private let package: DocumentPackage
  private let description: XMLNode
  private let items: [Item]

  init(_ package: DocumentPackage) throws(IOError) {
    guard let path = try package.part("META-INF/container.xml")?.find("rootfile")?["full-path"],
      let description = try package.part(path)
    else { throw .damagedFile }
    self.package = package
    self.description = description
    items = description.findAll("item").map { node in
      Item(
        id: node["id"] ?? "", path: DocumentPackage.resolve(node["href"] ?? "", from: path),
        type: node["media-type"] ?? "", isNavigation: node["properties"]?.split(separator: " ").contains("nav") == true)
    }
  }

  /// A chapter that the book names but does not list is nil.
  private var readingOrder: [Item?] {
    let byID = Dictionary(items.map { ($0.id, $0) }) { first, _ in first }
    let spine = description.findAll("itemref").map { $0["idref"] ?? "" }
    let ordered = Set(spine)
    return spine.map { byID[$0] } + items.filter { $0.isPage && !$0.isNavigation && !ordered.contains($0.id) }
  }

  func read(into text: MarkedText) throws(IOError) -> HTMLReader {
    let chapters = readingOrder
    let paths = chapters.compactMap { $0?.isPage == true ? $0?.path : nil }
    try package.archive.checkSize(of: paths)
    let locked = try package.part("META-INF/encryption.xml")?.findAll("CipherReference").compactMap { $0["URI"] } ?? []
    guard Set(locked.map { DocumentPackage.resolve($0, from: "") }).isDisjoint(with: paths) else {
      throw IOError(.phrase(.protectedFile))
    }
    var reader = HTMLReader(text: text, mainLanguage: description.find("language")?.allText.trimmed)
    for (index, chapter) in chapters.enumerated() where !reader.text.isFull {
      guard text.progress.goesOn(at: index, of: chapters.count) else { throw .stopped }
      try read(chapter, with: &reader)
    }
    try addNavigation(to: &reader.text.places)
    return reader
  }

  private func read(_ chapter: Item?, with reader: inout HTMLReader) throws(IOError) {
    if let chapter, chapter.isPage || chapter.type.hasSuffix("xml"), let page = try page(at: chapter.path) {
      return reader.read(page: page, at: chapter.path)
    }
    reader.read(page: XMLNode(), at: chapter?.path ?? "")
    let other: Phrase = chapter?.isPage == false ? .unreadObject : .damagedPart
    reader.text.writeNotice(chapter?.type.hasPrefix("image/") == true ? .undescribedPicture : other)
  }

  /// Many books have chapters that are not well-formed XML, and their readers show them all the same.
  private func page(at path: String) throws(IOError) -> XMLNode? {
    guard let bytes = try package.archive.member(path) else { return nil }
    return package.parser.xml(bytes)
      ?? package.parser.html(bytes, isUTF8: String(validating: bytes, as: UTF8.self) != nil)
  }

  private func addNavigation(to places: inout DocumentPlaces) throws(IOError) {
    if let path = items.first(where: \.isNavigation)?.path {
      for list in try page(at: path)?.findAll("nav") ?? [] {
        if HTMLElement(list).means("toc") { places.listedContents = Self.entries(in: list, at: path) }
        if HTMLElement(list).means("page-list") { places.listedPages = Self.entries(in: list, at: path) }
      }
    }
    // Books before EPUB 3 have their contents in a file of another kind.
    guard let path = items.first(where: { $0.type.contains("dtbncx") })?.path, let older = try package.part(path) else {
      return
    }
    if places.listedContents.isEmpty { places.listedContents = Self.entries(in: older.find("navMap"), at: path) }
    if places.listedPages.isEmpty { places.listedPages = Self.entries(in: older.find("pageList"), at: path) }
  }

  private static func entries(in list: XMLNode?, at path: String, level: Int = 1) -> [DocumentPlaces.Entry] {
    (list?.findAll("li", "navPoint", "pageTarget") ?? []).flatMap { item in
      let label = item.elements.first { !["ol", "ul"].contains($0.name) }
      let title = label?.allText.split(whereSeparator: \.isWhitespace).joined(separator: " ") ?? ""
      // An entry that only groups others leads to the first of them.
      let address = item.find("a")?["href"] ?? item.child("content")?["src"] ?? ""
      let own = DocumentPlaces.Entry(title: title, level: level, anchor: DocumentPackage.resolve(address, from: path))
      return [own] + entries(in: item, at: path, level: level + 1)
    }
  }
}
