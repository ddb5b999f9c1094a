import SpeakboardText

/// The resources and the code of all the modules of an Android app.
struct AndroidProject: Sendable {
  /// Android still spells these languages by their withdrawn codes.
  private static let oldCodes = ["he": "iw", "id": "in", "yi": "ji", "fil": "tl"]
  private static let testFolders = ["/src/test/", "/src/androidTest/"]

  let code: Lazy<AndroidCode>
  /// The XML files of each folder of values.
  private let valueFiles: [String: [String]]
  private let layoutPaths: [String]
  private let values = ProjectCache<AndroidValues>()
  private let resources = ProjectCache<AndroidResources>()
  private let faults: ResourceFaults

  /// The languages that have a folder of values.
  var languages: Set<String> { Set(valueFiles.keys.compactMap { Self.language(ofFolder: $0.fileName) }) }

  /// The `res` folder around a layout, a menu or a keyboard. Nil for a file that lies elsewhere.
  static func resourceFolder(around path: String) -> String? {
    let own = path.absolutePath.parentFolder
    return ["layout", "menu", "xml"].contains(kind(ofFolder: own)) ? own.parentFolder : nil
  }

  init(files: [String], faults: ResourceFaults) {
    self.faults = faults
    let own = files.filter { !Self.testFolders.contains(where: $0.containsBytes) }
    let xml = own.filter { $0.fileExtension == "xml" }
    valueFiles = Dictionary(
      grouping: xml.filter { Self.kind(ofFolder: $0.parentFolder) == "values" }, by: \.parentFolder)
    layoutPaths = xml.filter { Self.kind(ofFolder: $0.parentFolder) == "layout" }
    let indexed = layoutPaths + xml.filter { Self.kind(ofFolder: $0.parentFolder) == "menu" }
    code = Lazy {
      AndroidCode(
        paths: own.filter { ["kt", "java"].contains($0.fileExtension) }, layouts: LayoutIndex(paths: indexed))
    }
  }

  /// The values that the files of one `res` folder see: its own first, and then those of the other modules.
  func resources(for folder: String, locale: UserLocale) -> AndroidResources {
    resources.value(for: "\(locale.identifier) \(folder)") {
      let folders = Self.ranked(Array(valueFiles.keys), from: folder)
      let translated = wantedLanguages(for: locale).flatMap { language in
        folders.filter { Self.language(ofFolder: $0.fileName) == language }
      }
      return AndroidResources(
        translated: translated.map(read), defaults: folders.filter { $0.fileName == "values" }.map(read),
        expectsTranslations: locale.languageCode != "en" && !languages.isEmpty)
    }
  }

  /// The layout that `path` includes by this name: the one beside it, or else the nearest plain one.
  func layout(named name: String, from path: String) -> String? {
    let beside = path.absolutePath.parentFolder + "/\(name).xml"
    if beside.fileExists { return beside }
    let all = Self.ranked(layoutPaths.filter { $0.fileStem == name }, from: beside.parentFolder.parentFolder)
    return all.first { $0.parentFolder.fileName == "layout" } ?? all.first
  }

  private static func kind(ofFolder path: String) -> String { String(path.fileName.prefix { $0 != "-" }) }

  /// Puts first the paths in `folder`, then those of main source sets, and among equals the nearest.
  private static func ranked(_ paths: [String], from folder: String) -> [String] {
    let own = folder.pathParts
    let ranks = paths.map { path in
      let shared = zip(path.pathParts, own).prefix { $0 == $1 }.count
      return (shared == own.count ? 0 : path.containsBytes(of: "/main/") ? 1 : 2, -shared, path)
    }
    return ranks.sorted(by: <).map(\.2)
  }

  /// Such as pt-BR for `values-pt-rBR`. Nil for a folder that is not for a language alone.
  private static func language(ofFolder name: String) -> String? {
    var parts = name.split { $0 == "-" || $0 == "+" }.dropFirst().map(String.init)
    if parts.first == "b" {
      parts.removeFirst()
    } else if parts.count > 1 {
      guard parts.count == 2, parts[1].hasPrefix("r"), parts[1].count == 3 else { return nil }
      parts[1].removeFirst()
    }
    // "car" is a kind of device here.
    guard let code = parts.first, code != "car", code.count <= 3, code.allSatisfy(\.isLetter) else { return nil }
    parts[0] = oldCodes.first { $0.value == code }?.key ?? code
    return parts.joined(separator: "-")
  }

  /// The languages that suit the locale, best first.
  private func wantedLanguages(for locale: UserLocale) -> [String] {
    let wanted = Translations.languages(for: locale, among: languages.sorted().map { $0 + ".lproj" })
    return wanted + Self.oldCodes.filter { $0.value == locale.languageCode }.map(\.key)
  }

  private func read(_ folder: String) -> AndroidValues {
    values.value(for: folder) { AndroidValues(paths: valueFiles[folder, default: []], faults: faults) }
  }
}

/// One XML file of an Android project, with what it sees of that project.
struct AndroidFile {
  /// As the user wrote it.
  let path: String
  let project: AndroidProject
  let locale: UserLocale
  let resources: AndroidResources

  var code: AndroidCode { project.code.value }

  init(path: String, project: AndroidProject, locale: UserLocale) {
    self.path = path
    self.project = project
    self.locale = locale
    resources = project.resources(for: AndroidProject.resourceFolder(around: path) ?? "", locale: locale)
  }
}
