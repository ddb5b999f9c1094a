import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

struct SayCommand {
  let context: Context

  func run() throws -> ExitStatus {
    let (arguments, announcer) = (context.arguments, try Announcer(context))
    let engine = arguments.has(.phonemes) ? Engine() : nil
    var hasHinted = false
    for mistake in context.settingsMistakes + exchange(&announcer.problems, with: []) {
      Program.warn(context.narrator.text(mistake))
    }
    try forEachLine { line in
      let utterance = context.narrator.utterance(arguments.has(.spell) && !line.isEmpty ? .spelled(line) : .text(line))
      if utterance.lacksReadings, !exchange(&hasHinted, with: true) {
        Program.warn(context.narrator.text(.phrase(.readingsHint)))
      }
      announcer.speak([utterance])
      announcer.record([utterance])
      guard let engine else { return try Program.print(utterance.text) }
      let phonemes = try? engine.phonemes(of: utterance, in: announcer.voice)
      if phonemes == nil { announcer.problems.append(.phrase(.engineFailed)) }
      try Program.print(phonemes ?? "")
    }
    return announcer.finish() ? .success : .badInput
  }

  /// A line is spoken as soon as it arrives, so that a running program can be piped in.
  private func forEachLine(_ say: (String) throws -> Void) throws {
    guard context.arguments.operands.isEmpty else {
      return try context.arguments.operands.joined(separator: " ").lines.forEach(say)
    }
    var (pending, number): ([UInt8], Int) = ([], 0)
    func take(_ bytes: ArraySlice<UInt8>) throws {
      number += 1
      let body = bytes.dropFirst(number == 1 && bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0).dropLast(
        bytes.last == 0x0D ? 1 : 0)
      guard let line = String(validating: body, as: UTF8.self) else {
        throw InputError("line \(number) of the input is not UTF-8 text. Convert it first, as with iconv.")
      }
      try line.lines.forEach(say)
    }
    while case let bytes = Descriptor.standardInput.read(), !bytes.isEmpty {
      pending += bytes
      try Limits.check(pending.count >> 20, "megabytes in one line", atMost: TextFile.megabyteLimit)
      guard bytes.contains(0x0A) else { continue }
      let lines = pending.split(separator: 0x0A, omittingEmptySubsequences: false)
      try lines.dropLast().forEach(take)
      pending = Array(lines.last ?? [])
    }
    if !pending.isEmpty { try take(pending[...]) }
  }
}
