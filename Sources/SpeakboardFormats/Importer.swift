import SpeakboardKeyboards
import SpeakboardText

/// Chooses the reader for an app's file, and gives that reader the project's code, resources and translations.
package struct Importer: Sendable {
  /// If this is nil, Swift files are refused.
  package var swiftReader: (any SwiftReader)?
  /// Where to look for a file's code, if no project's own folder is found above it. Nil for the file's folder.
  package var searchedFolder: String?

  /// The tables that could not be read, among those that have been needed so far.
  package let faults: ResourceFaults = ResourceFaults()

  private let projectRoots = ProjectCache<String?>()
  private let gradleRoots = ProjectCache<String?>()
  private let fileLists = ProjectCache<[String]>()
  private let namingTexts = ProjectCache<[String]>()
  private let projectStrings = ProjectCache<ProjectStrings>()
  private let androidProjects = ProjectCache<AndroidProject>()

  /// The languages of the translations of the app that a file belongs to, as the app spells them.
  package func languages(around path: String) -> Set<String> {
    if path.fileExtension == "xml" { return androidProject(around: path)?.languages ?? [] }
    guard ["swift", "xib", "storyboard"].contains(path.fileExtension) else { return [] }
    return project(around: path, .english).strings().languages
  }

  /// The root view of each scene, window or type in the file.
  func roots(in text: String, at path: String, locale: UserLocale) throws(InputError) -> [View] {
    if path.fileExtension == "swift" {
      guard let swiftReader else { throw .noSwiftReader("the speakboard command") }
      return try SwiftSource(path: path).roots(in: text, of: project(around: path, locale), reader: swiftReader)
    }
    if text.first(where: { !$0.isWhitespace }) != "<" {
      if SemanticsDump.canRead(text) { return try SemanticsDump.roots(in: text, locale: locale) }
      if DebugDescription.canRead(text) { return IOSSource.roots(of: try DebugDescription.tree(of: text)) }
      if ["txt", "log"].contains(path.fileExtension), !text.trimmed.isEmpty {
        throw InputError("it holds no dump of Compose or Flutter, no debugDescription and no page source")
      }
    }
    return try roots(in: XMLReader.tree(of: text), at: path, locale: locale)
  }

  func roots(in reply: WebDriverReply, at path: String, locale: UserLocale) throws(InputError) -> [View] {
    switch reply {
    case .tree(let xml): return IOSSource.roots(of: xml)
    case .failure(let error): throw .noKeyboard("it is WebDriverAgent's report of an error: \(error.prefix(80))")
    case .text(let text, let line):
      var all = View(row: try roots(in: text, at: path, locale: locale))
      all.changeAll { $0.key.origin.line = line }
      return all.children
    }
  }

  private func roots(in xml: XMLTree, at path: String, locale: UserLocale) throws(InputError) -> [View] {
    if InterfaceBuilder.canRead(xml) {
      guard xml["targetRuntime"] != "MacOSX.Cocoa" else { throw .noKeyboard("it is for AppKit, which is not read") }
      let roots = InterfaceBuilder(xml, translations: try Translations(for: path, locale: locale)).roots
      return withCode(roots, of: xml, at: path, locale: locale)
    }
    if Xcode4Archive.canRead(xml) {
      return Xcode4Archive(xml, translations: try Translations(for: path, locale: locale)).roots
    }
    if AndroidSource.canRead(xml) { return AndroidSource.roots(of: xml) }
    if IOSSource.canRead(xml) { return IOSSource.roots(of: xml) }
    if AndroidKeyboard.canRead(xml) { return [AndroidKeyboard(androidFile(at: path, locale)).root(of: xml)] }
    if AndroidMenu.canRead(xml) { return [AndroidMenu(file: androidFile(at: path, locale)).root(of: xml)] }
    if AndroidLayout.canRead(xml, at: path) {
      return [try AndroidLayout.root(of: xml, in: androidFile(at: path, locale))]
    }
    throw .noKeyboard("<\(xml.name)> is neither Interface Builder, an Android layout nor page source")
  }

  private func withCode(_ roots: [View], of xml: XMLTree, at path: String, locale: UserLocale) -> [View] {
    var all = View(row: roots)
    var views: [View] = []
    all.changeAll { views.append($0) }
    let mayHaveKeys = views.contains {
      $0.isElement == true || ($0.role != .text && $0.role != .image && $0.children.isEmpty)
    }
    guard mayHaveKeys, NibCode.isNeeded(by: xml) else { return roots }
    let project = project(around: path, locale)
    let search = OutletSearch(files: project.files) {
      namingTexts.value(for: project.root) { OutletSearch.namingTexts(among: project.files) }
    }
    let code = NibCode(xml, views: views, at: path, project: project, reader: swiftReader, search: search)
    all.changeAll(code.apply)
    return all.children
  }

  private func project(around path: String, _ locale: UserLocale) -> SwiftProject {
    var ownFolder = path.absolutePath.parentFolder
    if ownFolder.hasSuffix(".lproj") { ownFolder = ownFolder.parentFolder }
    let fallback = searchedFolder?.absolutePath ?? ownFolder
    var root = projectRoots.value(for: ownFolder) { ProjectFiles.root(above: path) } ?? fallback
    // The app that a package belongs to may lie beside it in the folder that is searched.
    if (root + "/Package.swift").fileExists, root.hasPrefix(fallback + "/") { root = fallback }
    let files = fileLists.value(for: root) { ProjectFiles.list(in: root) }
    return SwiftProject(root: root, isReadWhole: searchedFolder != nil, files: files, locale: locale) { [root] in
      projectStrings.value(for: root) { ProjectStrings(files: files, faults: faults) }
    }
  }

  private func androidFile(at path: String, _ locale: UserLocale) -> AndroidFile {
    let project = androidProject(around: path) ?? AndroidProject(files: [], faults: faults)
    return AndroidFile(path: path, project: project, locale: locale)
  }

  /// Nil for a file that is in no `res` folder.
  private func androidProject(around path: String) -> AndroidProject? {
    guard let module = AndroidProject.resourceFolder(around: path)?.parentFolder else { return nil }
    let searched = searchedFolder?.absolutePath ?? module
    let fallback = module.hasPrefix(searched + "/") ? searched : module
    let root = gradleRoots.value(for: module) { ProjectFiles.gradleRoot(above: path) } ?? fallback
    return androidProjects.value(for: root) { AndroidProject(files: ProjectFiles.list(in: root), faults: faults) }
  }
}
