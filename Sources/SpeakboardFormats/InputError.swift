import SpeakboardNarration
import SpeakboardText

/// A file or a name that cannot be used, with the place and the fix.
public struct InputError: Error, Equatable, Sendable, CustomStringConvertible {
  /// The path as it was given, if the fault is in a file.
  public var file: String?
  /// The line of the fault, counting from 1.
  public var line: Int?
  /// What is wrong, in English.
  public var message: String
  /// The file is valid, but holds something other than a keyboard.
  package var isNoKeyboard: Bool = false
  /// The file is Swift, and there is no reader for Swift.
  package var lacksSwiftReader: Bool = false
  /// The error in a form that can be said in the user's language, where there are words for it.
  package var spoken: IOError?

  /// The error as a compiler would print it, with no control characters.
  public var description: String { Narrator.english.printable(place + message) }

  private var place: String {
    guard let file else { return "" }
    guard let line else { return "\(file): " }
    return "\(file):\(line): "
  }

  package init(_ message: String, file: String? = nil, line: Int? = nil) {
    self.file = file
    self.line = line
    self.message = message
  }

  package init(_ content: Content, file: String? = nil) {
    self.init(Narrator.english.text(content), file: file)
  }

  package init(_ failure: IOError, file: String? = nil) {
    self.init(failure.content, file: file)
  }

  package static func unknown(_ kind: String, _ name: String, known: [String], line: Int? = nil) -> InputError {
    InputError("unknown \(kind) \"\(name.prefix(80))\".\(advice(for: name, known: known))", line: line)
  }

  /// Suggests the nearest of `known`, or else lists them if they are few.
  private static func advice(for name: String, known: [String]) -> String {
    if let nearest = name.nearest(among: known) { return " Did you mean \"\(nearest)\"?" }
    guard (1...40).contains(known.count) else { return "" }
    return " Use one of: \(known.joined(separator: ", "))."
  }

  static func noKeyboard(_ reason: String) -> InputError {
    var error = InputError("not a keyboard: \(reason)")
    error.isNoKeyboard = true
    return error
  }

  package static func noSwiftReader(_ reason: String) -> InputError {
    var error = InputError("Swift source needs \(reason)")
    error.lacksSwiftReader = true
    return error
  }

  /// Runs `read`, and sets `path` as the file of any error that names no file.
  package static func inFile<Value>(_ path: String, _ read: () throws -> Value) throws(InputError) -> Value {
    do {
      return try read()
    } catch var error as InputError {
      if error.file == nil { error.file = path }
      throw error
    } catch let failure as IOError {
      throw InputError(failure, file: path)
    } catch {
      throw InputError("\(error)", file: path)
    }
  }
}
