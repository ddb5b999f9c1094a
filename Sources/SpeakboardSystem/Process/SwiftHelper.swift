import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Runs `speakboard-swift`, which is started on first use and keeps what it has parsed.
package final class SwiftHelper: SwiftReader {
  private struct Link {
    let child: ChildProcess
    let socket: Descriptor
    var knownTranslations: Set<String> = []
  }

  private static let variable = "SPEAKBOARD_SWIFT_READER"
  private static let secondsForFile = 60
  /// The first answer about a whole project waits for all of it to be parsed.
  private static let fewestFilesInSecond = 20

  private let chosenPath: String?
  private let running = Locked<Link?>(nil)

  package var isInstalled: Bool { path.fileExists }

  private var path: String {
    let folder = "/proc/self/exe".resolvedPath.parentFolder
    return chosenPath ?? folder.parentFolder + "/lib/speakboard/speakboard-swift"
  }

  package init(variables: [String: String]) {
    chosenPath = variables[Self.variable]
  }

  package func answer(to request: [ReaderRecord], about project: SwiftProject) throws(InputError) -> ReaderRecord {
    try running.withLock { running throws(InputError) in try ask(request, about: project, over: &running) }
  }

  private func ask(_ request: [ReaderRecord], about project: SwiftProject, over running: inout Link?)
    throws(InputError) -> ReaderRecord
  {
    // A helper process that fails is dropped, and the next request starts another.
    var link = if let started = running.take() { started } else { try start() }
    let fields: KeyValuePairs<String, String?> = [
      "project": project.root, "translations": project.translationsName,
      "isForWholeProject": String(project.isReadWhole),
    ]
    var question = ReaderRecord("question", fields, children: request)
    var patience = Self.secondsForFile
    if link.knownTranslations.insert(project.translationsName).inserted {
      question.children.append(project.introduction)
      if project.isReadWhole { patience += project.fileCount / Self.fewestFilesInSecond }
    }
    try? link.socket.write(question.bytes[...])
    let answer = try Self.record(from: link.socket, within: patience)
    running = link
    return answer
  }

  private func start() throws(InputError) -> Link {
    guard isInstalled else {
      let installer = SystemPackages.current.isDebian ? "make install or the package of that name" : "make install"
      throw .noSwiftReader("speakboard-swift, which \(installer) installs")
    }
    let (ours, theirs) = Descriptor.socketPair()
    guard let child = ChildProcess([path] + ReaderRecord.arguments, environment: [:], input: theirs, output: theirs)
    else {
      throw InputError("cannot start \(path)")
    }
    return Link(child: child, socket: ours)
  }

  private static func record(from socket: Descriptor, within patience: Int) throws(InputError) -> ReaderRecord {
    var unread: ArraySlice<UInt8> = []
    var isLate = false
    let record = ReaderRecord {
      if unread.isEmpty {
        isLate = !socket.isReadable(within: Double(patience))
        if !isLate { unread = socket.read()[...] }
      }
      return unread.popFirst()
    }
    if let record { return record }
    guard isLate else { throw InputError("speakboard-swift stopped while it was reading this file") }
    throw InputError("speakboard-swift took more than \(patience) seconds, which is the limit")
  }
}
