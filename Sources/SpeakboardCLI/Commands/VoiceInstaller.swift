import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// `voices --install`: downloads a natural voice, and keeps it only if each file is what the catalogue says.
struct VoiceInstaller {
  private static let megabyte = 1_000_000
  private static let mostSuggested = 40
  private static let secondsBetweenReports = 5.0
  private static let percentBetweenReports = 25

  let context: Context

  func install(_ wanted: String) throws -> ExitStatus {
    tell(.phrase(.findingVoice, ["name": .name(wanted)]))
    let catalogue = try VoiceCatalogue(variables: context.variables)
    guard let name = catalogue.names.first(where: { Self.plain($0) == Self.plain(wanted) }) else {
      throw Self.unknown(wanted, among: catalogue.names)
    }
    try catalogue.checkUsable(name)
    let missingLibrary = PiperVoice.missingLibrary
    if let missingLibrary { tell(missingLibrary) }
    let folder = "\(context.folders.voices)/\(name.fileName)"
    let files = catalogue.files(of: name)
    let megabytes = files.reduce(0) { $0 + $1.file.size } / Self.megabyte
    tell(.phrase(.downloadingVoice, ["name": .name(name), "size": .number(megabytes)]))
    for (path, file) in files {
      let bytes = try fetch(path, file, from: catalogue)
      let target = "\(folder)/\(path.fileName)"
      try InputError.inFile(target) { try SafeWrite.store(bytes[...], at: target) }
      if path.fileName == VoiceCatalogue.licenceFile { try printLicence(in: bytes, path: target) }
    }
    try Console.print(context.narrator.text(.phrase(.voiceInstalled)))
    try Console.print(context.narrator.text(NaturalVoices.advice(toUse: name)))
    // Said again, since the advice to use the voice would be false without it.
    if let missingLibrary { tell(missingLibrary) }
    return .success
  }

  private func fetch(_ path: String, _ file: VoiceCatalogue.File, from catalogue: VoiceCatalogue) throws(IOError)
    -> [UInt8]
  {
    var reportedAt = uptime()
    var reportedPercent = 0
    return try catalogue.fetch(path, file) { count in
      let percent = count * 100 / file.size
      // Each report is a line for a screen reader to say, so reports are few.
      let isFurther = percent >= reportedPercent + Self.percentBetweenReports
      guard file.size > Self.megabyte, isFurther || uptime() > reportedAt + Self.secondsBetweenReports else { return }
      reportedAt = uptime()
      reportedPercent = percent
      tell(.phrase(.percent, ["number": .number(percent)]))
    }
  }

  private func printLicence(in card: [UInt8], path: String) throws {
    for line in String(keeping: card).lines where line.lowercased().contains("licen") {
      try Console.print(context.narrator.printable(String(line.drop { $0 == "*" }).trimmed))
    }
    try Console.print(context.narrator.text(.phrase(.voiceTerms, ["name": .name(path)])))
  }

  private func tell(_ content: Content) { Console.warn(context.narrator.text(content)) }

  private static func plain(_ name: String) -> String { name.folded.replacing("_", with: "-") }

  /// The error for an unknown name. If the name is a language or a speaker, the error lists its voices.
  private static func unknown(_ wanted: String, among names: [String]) -> InputError {
    let matches = names.filter { ("-" + plain($0) + "-").contains("-" + plain(wanted) + "-") }
    guard !matches.isEmpty else {
      let advice = wanted.nearest(among: names).map { "Did you mean \($0)?" }
      return InputError("unknown voice \"\(wanted)\". \(advice ?? "Give a language, such as en, to list its voices.")")
    }
    let listed = matches.prefix(mostSuggested).joined(separator: ", ")
    return InputError("\"\(wanted)\" is only part of a name. Use one of: \(listed).")
  }
}
