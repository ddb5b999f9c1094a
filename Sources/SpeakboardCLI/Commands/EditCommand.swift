import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem

struct EditCommand {
  let context: Context

  private var practiceText: String {
    if let own = context.vocabulary.locale.language.file("practice.txt") { return own }
    return Language.english.file("practice.txt") ?? ""
  }

  func run() throws -> ExitStatus {
    let arguments = context.arguments
    let (path, place) = try target()
    let keyboard = try arguments[.keyboard].map { try context.loader.keyboard(named: $0) }
    let source = DocumentSource(
      path: path, encoding: arguments[.encoding], practiceText: arguments.has(.practice) ? practiceText : nil)
    let loading = Promised(.opening) { [folders = context.folders] _ in
      Result { try source.open(at: place, in: folders) }
    }
    let loaded = try Startup.result(of: loading, in: context).get()
    var opening = loaded.opening
    opening.keyboard = keyboard
    let session = Session(editing: opening, environment: context.environment)
    var loop = try EventLoop(session, document: loaded.document, context: context)
    return loop.run { ending, session, document in
      do throws(Refusal) {
        try document?.close(session, isQuitting: ending == .quit)
      } catch {
        Program.warn(context.narrator.text(.phrase(.journalFailed, ["reason": error.content])))
      }
      return .success
    }
  }

  /// A file that really has a name like `+3` or `notes:12` is opened as it is.
  private func target() throws(InputError) -> (path: String?, place: Place?) {
    var paths: [String] = []
    var place: Place?
    for operand in context.arguments.operands {
      if operand.fileExists {
        paths.append(operand)
      } else if operand.hasPrefix("+"), let given = Place(operand.dropFirst()) {
        place = given
      } else if operand.contains(":"), let match = operand.wholeMatch(of: /(.+?):([0-9]+(?::[0-9]+)?):?/),
        String(match.1).fileExists
      {
        paths.append(String(match.1))
        place = Place(match.2)
      } else {
        paths.append(operand)
      }
    }
    if place?.line == 0 { place?.line = 1 }
    guard paths.count + (context.arguments.has(.practice) ? 1 : 0) <= 1 else {
      throw InputError("one file is edited at a time")
    }
    return (paths.first, place)
  }
}
