import CLinux
import Foundation
import SpeakboardCore

/// A program that has been run to its end, or until its job was stopped, and what it printed.
package struct FinishedProcess {
  package enum Failure: Error {
    case missing
    case refused(IOError)
  }

  /// Seconds between looks at whether the job was stopped.
  private static let glance = 0.02

  package private(set) var status: Int32 = 0
  package private(set) var output: [UInt8] = []
  package private(set) var errors: [UInt8] = []
  /// The program printed more than the limit, and was ended.
  package private(set) var isCut: Bool = false

  /// The program gets no terminal, so if it wants a password it fails, and does not wait unseen.
  package init(
    _ arguments: [String], variables: [String: String], folder: String? = nil, input: ArraySlice<UInt8>? = nil,
    mergesErrors: Bool = false, limit: Int = PrintedText.byteLimit, progress: JobProgress
  ) throws(Failure) {
    let streams: (output: Descriptor, errors: Descriptor)
    let child: ChildProcess?
    do {
      let source = try input.map(Descriptor.memoryFile)
      let output = try Descriptor.pipe()
      let errors = try Descriptor.pipe()
      streams = (output.reading, errors.reading)
      child = ChildProcess(
        arguments, environment: variables, folder: folder, input: source, output: output.writing,
        errors: mergesErrors ? output.writing : errors.writing, terminal: "/dev/null")
    } catch {
      throw .refused(error)
    }
    guard let child else { throw .missing }
    collect(streams, from: child, limit: limit, progress: progress)
  }

  /// What the program left running in the background is not waited for.
  private mutating func collect(
    _ streams: (output: Descriptor, errors: Descriptor), from child: ChildProcess, limit: Int, progress: JobProgress
  ) {
    var open = [streams.output, streams.errors]
    while true {
      let ending = child.wait(isBlocking: false)
      let patience = ending == nil ? (open.isEmpty ? 0.001 : Self.glance) : 0
      for (stream, isReady) in zip(open, Descriptor.wait(for: open, seconds: patience)) where isReady {
        // The read is large enough to empty a pipe, so nothing is left unread once the program has ended.
        let bytes = stream.read(atMost: 1 << 20)
        if bytes.isEmpty { open.removeAll { $0 === stream } }
        if stream === streams.output { output += bytes } else { errors += bytes }
      }
      isCut = output.count + errors.count > limit
      status = ending ?? 0
      if progress.isStopped || isCut { return child.killGroup() }
      if ending != nil { return }
    }
  }
}
