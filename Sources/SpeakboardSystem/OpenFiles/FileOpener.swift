import SpeakboardCore

/// Makes a text for reading of a file in any format. `SpeakboardDocuments` has the formats.
package protocol DocumentConverter: Sendable {
  func document(at path: String, encoding: EncodingName?, progress: JobProgress) throws(IOError) -> DocumentOpening
  /// The text in which a place that was stored as a bare offset lies.
  func formerText(at path: String, encoding: EncodingName?, progress: JobProgress) throws(IOError) -> TextBuffer
}

/// Reads a file for a session, and decides once how private it is and which encoding it has.
package struct FileOpener: Sendable {
  package struct Order: Sendable {
    var target: FileTarget
    var isForReading: Bool
    var encoding: EncodingName?

    package init(target: FileTarget, isForReading: Bool, encoding: EncodingName? = nil) {
      self.target = target
      self.isForReading = isForReading
      self.encoding = encoding
    }
  }

  struct Result {
    var opening: DocumentOpening
    var file: WatchedFile
    /// Nil if the file is only being read, or is waiting for its encoding.
    var edited: OpenDocument?
  }

  let folders: UserFolders
  /// Every document is at least this private.
  let leastPrivacy: Privacy
  private let converter: any DocumentConverter
  private let locale: UserLocale

  package init(folders: UserFolders, leastPrivacy: Privacy, converter: any DocumentConverter, locale: UserLocale) {
    self.folders = folders
    self.leastPrivacy = leastPrivacy
    self.converter = converter
    self.locale = locale
  }

  /// Puts the file's name into any error of `work`.
  static func naming<Value>(_ path: String, _ work: () throws(IOError) -> Value) throws(IOError) -> Value {
    do {
      return try work()
    } catch {
      throw IOError(.phrase(.cannotOpen, ["name": .name(path), "reason": error.content]))
    }
  }

  func privacy(of path: String) -> Privacy {
    let own = PrivacyRules(folders: folders).privacy(of: path)
    let identity = path.resolvedPath
    if !own.leavesTraces { FileHistory(in: folders).forget(identity) }
    return JournalFolder.holdsPrivateEdits(to: identity, in: folders) ? .traceless : max(own, leastPrivacy)
  }

  /// With `asksForEncoding`, a file that is not UTF-8 opens as a question.
  func open(_ order: Order, asksForEncoding: Bool, progress: JobProgress) throws(IOError) -> Result {
    let path = order.target.path
    let file = WatchedFile(path, privacy: privacy(of: path))
    do {
      return try Self.naming(path) { () throws(IOError) in try read(file, as: order, progress) }
    } catch {
      guard !progress.isStopped else { throw error }
      if order.encoding == nil, let result = readInKnownEncoding(file, as: order, progress) { return result }
      let choices = asksForEncoding ? EncodingChoices.of(fileAt: path, locale: locale) : []
      guard !choices.isEmpty else { throw error }
      var opening = DocumentOpening(Document(), name: path.fileName)
      opening.isForReading = order.isForReading
      opening.encodings = choices
      if let wrong = order.encoding { opening.notes = [.phrase(.wrongEncoding, ["encoding": .name(wrong.name)])] }
      return Result(opening: opening, file: file)
    }
  }

  /// Reading opens no journal, so edits that wait to be recovered stay as they are.
  func openForReading(_ file: WatchedFile, _ progress: JobProgress) throws(IOError) -> DocumentOpening {
    var opening = try converter.document(at: file.path, encoding: file.encoding, progress: progress)
    let migration = PlaceMigration(history: FileHistory(in: folders), file: file)
    guard opening.document.buffer.marks != nil, migration.isNeeded else { return opening }
    guard migration.hasPlaces else {
      migration.skip()
      return opening
    }
    let former = try? converter.formerText(at: file.path, encoding: file.encoding, progress: progress)
    guard !progress.isStopped else { throw .stopped }
    if !migration.run(from: former, to: opening.document.buffer) { opening.notes.append(.phrase(.placesMayHaveMoved)) }
    return opening
  }

  /// Reads the file in the encoding that the user once chose. With none, a file whose save was cut short is read as
  /// UTF-8 with its stray bytes kept, so that half a character does not keep the user from their edits.
  private func readInKnownEncoding(_ file: WatchedFile, as order: Order, _ progress: JobProgress) -> Result? {
    var known = FileHistory(in: folders).encoding(of: file.identity)
    if known == nil, JournalFolder.marksFileUnreliable(file.identity, privacy: file.privacy, in: folders) {
      known = "utf-8"
    }
    guard let known else { return nil }
    var order = order
    order.encoding = EncodingName(known)
    var result = try? read(file, as: order, progress)
    result?.opening.notes.append(.name(known))
    return result
  }

  private func read(_ file: WatchedFile, as order: Order, _ progress: JobProgress) throws(IOError) -> Result {
    var file = file
    file.encoding = order.encoding
    if order.isForReading { return Result(opening: try openForReading(file, progress), file: file) }
    guard !PackedFormat.isBinaryFile(file.path) else {
      throw IOError(.phrase(.isForReading, ["command": .name("speakboard read " + file.path)]))
    }
    let (stored, text) = try DocumentFile.open(file.path, encoding: order.encoding)
    guard !progress.isStopped else { throw .stopped }
    if !file.privacy.leavesTraces {
      let wasOrdinary = PrivacyRules(folders: folders).privacy(of: file.path).leavesTraces
      JournalFolder.bringIntoMemory(file.identity, keepsOriginal: wasOrdinary, in: folders)
    }
    var edited = OpenDocument(stored, text: text, privacy: file.privacy, folders: folders)
    return Result(opening: edited.opening(of: text), file: file, edited: edited)
  }
}
