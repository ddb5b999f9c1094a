import SpeakboardCore

/// A file or a name that cannot be used, with the place and the fix.
public struct InputError: Error, Equatable, Sendable, CustomStringConvertible {
  /// The path as it was given, if the fault is in a file.
  public var file: String?
  /// Counts from 1.
  public var line: Int?
  /// What is wrong, in English.
  public var message: String
  /// The file is sound, and holds something other than a keyboard.
  package var isNoKeyboard: Bool = false
  /// The same in the user's language, where there are words for it.
  package var spoken: Refusal?

  /// As a compiler would print it. It holds no control character.
  public var description: String {
    let place = file.map { $0 + (line.map { ":\($0)" } ?? "") + ": " } ?? ""
    return Narrator.english.printable(place + message)
  }

  package init(_ message: String, file: String? = nil, line: Int? = nil) {
    self.file = file
    self.line = line
    self.message = message
  }

  package init(_ refusal: Refusal, file: String? = nil) {
    self.init(Narrator.english.text(refusal.content), file: file)
  }

  /// Suggests the nearest of `known`, or else lists them if they are few.
  package static func unknown(_ kind: String, _ name: String, known: [String], line: Int? = nil) -> InputError {
    let listed = known.isEmpty || known.count > 40 ? "" : " Use one of: \(known.joined(separator: ", "))."
    let advice = name.nearest(among: known).map { " Did you mean \"\($0)\"?" } ?? listed
    return InputError("unknown \(kind) \"\(name.prefix(80))\".\(advice)", line: line)
  }

  static func noKeyboard(_ reason: String) -> InputError {
    var error = InputError("not a keyboard: \(reason)")
    error.isNoKeyboard = true
    return error
  }

  /// Runs `read`, and gives its errors this file if they have none.
  package static func inFile<Value>(_ path: String, _ read: () throws -> Value) throws(InputError) -> Value {
    do {
      return try read()
    } catch var error as InputError {
      if error.file == nil { error.file = path }
      throw error
    } catch {
      throw (error as? Refusal).map { InputError($0, file: path) } ?? InputError("\(error)", file: path)
    }
  }
}

/// Past these, a file is refused at once. Real ones stay far below.
package enum Limits {
  package static let nesting: Int = 200
  package static let keys: Int = 5000
  package static let fields: Int = 500

  package static func check(_ count: Int, _ what: String, atMost limit: Int, line: Int? = nil) throws(InputError) {
    if count > limit { throw InputError("more than \(limit) \(what), which is the limit", line: line) }
  }
}
