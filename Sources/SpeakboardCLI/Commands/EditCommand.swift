import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem

struct EditCommand {
  let context: Context

  func run() throws -> ExitStatus {
    let arguments = context.arguments
    let (path, line) = try target()
    let keyboard = try arguments[.keyboard].map { try context.loader.keyboard(named: $0) }
    let (file, text) = try open(path)
    let session = Session(
      editing: Document(text), name: file?.name, keyboard: keyboard, environment: context.environment)
    let document = OpenDocument(
      file, text: text, identity: arguments.has(.practice) ? "practice" : "untitled", line: line,
      folders: context.folders)
    var loop = try EventLoop(session, document: document, context: context)
    return loop.run { ending, session in
      document.close(session.router.workspace.field.document, isQuitting: ending == .quit)
      return .success
    }
  }

  private func open(_ path: String?) throws(Refusal) -> (DocumentFile?, TextBuffer) {
    guard let path else {
      let practice = [context.vocabulary.locale.language, .english].lazy.compactMap { $0.file("practice.txt") }.first
      return (nil, TextBuffer(context.arguments.has(.practice) ? practice ?? "" : ""))
    }
    do {
      return try DocumentFile.open(path, encoding: context.arguments[.encoding])
    } catch {
      throw Refusal(.phrase(.cannotOpen, ["name": .name(path), "reason": error.content]))
    }
  }

  /// A file that really has a name like `+3` or `notes:12` is opened as it is.
  private func target() throws(InputError) -> (path: String?, line: Int?) {
    var (paths, line): ([String], Int?) = ([], nil)
    for operand in context.arguments.operands {
      let exists = access(operand, F_OK) == 0
      if !exists, operand.hasPrefix("+"), let number = Int(operand.dropFirst()) {
        line = number
      } else if !exists, operand.contains(":"), let match = operand.wholeMatch(of: /(.+?):([0-9]+)(?::[0-9]+)?:?/),
        access(String(match.1), F_OK) == 0
      {
        paths.append(String(match.1))
        line = Int(match.2) ?? .max
      } else {
        paths.append(operand)
      }
    }
    guard paths.count + (context.arguments.has(.practice) ? 1 : 0) <= 1 else {
      throw InputError("one file is edited at a time")
    }
    return (paths.first, line)
  }
}
