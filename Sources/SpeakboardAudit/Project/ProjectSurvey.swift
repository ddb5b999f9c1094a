import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardText

/// The keyboards and screens of a project's files, in one locale.
struct ProjectSurvey: Sendable {
  private enum Reading {
    case read([Keyboard])
    case unread(UnreadSource.File)
    case failed(InputError)
    /// The file is some other program's.
    case passedOver
  }

  /// The keyboards, the screens, and the views that look like keyboards but could not be read.
  private(set) var keyboards: [Keyboard] = []
  private(set) var readPaths: [String] = []
  private(set) var unreadFiles: [UnreadSource.File] = []
  /// An error for each file that could not be read, and for each file that the user named but that holds no keyboard.
  private(set) var errors: [InputError] = []

  var unreadFilesByLanguage: [(name: String, files: [UnreadSource.File])] {
    Dictionary(grouping: unreadFiles, by: \.language.name).sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }

  /// `didRead` is called after each file, from any thread.
  init(of items: [FolderSearch.Item], loader: KeyboardLoader, didRead: @escaping @Sendable () -> Void) {
    let read: @Sendable (FolderSearch.Item) -> Reading = { item in
      defer { didRead() }
      return Self.reading(of: item, loader: loader)
    }
    // The Swift reader keeps what it learns, so it is always asked about Swift files in the same order, and first.
    let swiftItems = items.filter { $0.name.fileExtension == "swift" }
    let otherItems = items.filter { $0.name.fileExtension != "swift" }
    var swiftReadings = swiftItems.map(read)[...]
    var otherReadings = otherItems.concurrentMap(read)[...]
    for item in items {
      let reading = item.name.fileExtension == "swift" ? swiftReadings.removeFirst() : otherReadings.removeFirst()
      switch reading {
      case .read(let found):
        keyboards += found
        readPaths.append(item.name)
      case .unread(let file): unreadFiles.append(file)
      case .failed(let error): if !errors.contains(error) { errors.append(error) }
      case .passedOver: break
      }
    }
    keyboards = Inventory.withoutDuplicates(keyboards)
  }

  private static func reading(of item: FolderSearch.Item, loader: KeyboardLoader) -> Reading {
    let path = item.name
    let languages = UnreadLanguage.all.filter { $0.extensions.contains(path.fileExtension) }
    if !languages.isEmpty, let file = unreadFile(at: path, in: languages) { return .unread(file) }
    do {
      guard let folder = item.folder else {
        // A form's keyboards count only where the user has named the form.
        return .read(
          try FormFile.isForm(path) ? FormFile(loader: loader).keyboards(ofFormAt: path) : loader.survey(path))
      }
      if (!languages.isEmpty && path.folderContents == nil) || ForeignFiles.isUnrelated(path) { return .passedOver }
      var loader = loader
      loader.importer.searchedFolder = folder
      let found = try loader.survey(path)
      let appKitFile = found.isEmpty && path.fileExtension == "swift" ? unreadFile(at: path, in: [.appKit]) : nil
      return appKitFile.map(Reading.unread) ?? .read(found)
    } catch {
      return item.folder == nil ? .failed(error) : reading(ofFoundFile: path, failingWith: error)
    }
  }

  private static func reading(ofFoundFile path: String, failingWith error: InputError) -> Reading {
    let isSwift = path.fileExtension == "swift"
    if error.isNoKeyboard {
      return unreadFile(at: path, in: [.appKit]).map(Reading.unread) ?? (isSwift ? .read([]) : .passedOver)
    }
    guard isSwift, error.file == path else { return .failed(error) }
    // Projects hold templates and unfinished code, and the Swift reader is optional, so a team may accept these.
    guard let file = unreadFile(at: path, in: [.swift]) else { return .passedOver }
    return .unread(
      UnreadSource.File(
        path: path, line: error.line ?? 1, language: file.language, obstacle: error.message,
        isBroken: !error.lacksSwiftReader))
  }

  /// Nil if the file builds no screens. One that cannot be opened may build some.
  private static func unreadFile(at path: String, in languages: [UnreadLanguage]) -> UnreadSource.File? {
    guard path.fileExists else { return nil }
    // Source that is not Unicode still shows its signs, which are ASCII.
    guard let text = (try? TextFile.read(path)) ?? (try? String(decoding: TextFile.data(path), as: UTF8.self)) else {
      return path.fileExtension == "js" ? nil : UnreadSource.File(path: path, line: 1, language: languages[0])
    }
    let found = languages.lazy.compactMap { language in
      language.screenLine(text, path).map { UnreadSource.File(path: path, line: $0, language: language) }
    }
    return found.first
  }
}
