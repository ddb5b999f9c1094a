import CEspeak
import CLinux
import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Chooses voices inside the engine process.
struct EngineVoices {
  private var files: [String: String] = [:]
  private var selection: [String] = []

  private static var dataFolder: String {
    var path: UnsafePointer<CChar>?
    espeak_Info(&path)
    return path.map { String(cString: $0) } ?? ""
  }

  /// A line for each: `language` or `variant`, its name, and its description, with tabs between.
  static func list() -> String {
    func lines(_ kind: String, _ filter: UnsafeMutablePointer<espeak_VOICE>?) -> [String] {
      var (cursor, lines): (UnsafeMutablePointer<UnsafePointer<espeak_VOICE>?>?, [String]) = (
        espeak_ListVoices(filter), []
      )
      while let voice = cursor?.pointee?.pointee {
        // A voice's list of languages starts with a priority byte.
        let name =
          filter == nil
          ? String(cString: voice.languages + 1) : String(String(cString: voice.identifier).dropFirst("!v/".count))
        lines.append([kind, name, String(cString: voice.name).trimmed].joined(separator: "\t"))
        cursor = cursor?.successor()
      }
      return lines
    }
    return (lines("language", nil) + filter(for: "variant") { lines("variant", $0) }).joined(separator: "\n")
  }

  mutating func forgetSelection() { selection = [] }

  /// A language that the engine lacks is read in English.
  mutating func select(language: String, variant: String) {
    guard selection != [language, variant] else { return }
    selection = [language, variant]
    if files[language] == nil {
      // The engine's default for Chinese reads its own pinyin, tone numbers and all, as English.
      let isMandarin = (language.hasPrefix("zh") && language != "zh-hk") || language == "cmn"
      let isFound = [
        isMandarin ? "cmn-latn-pinyin" : language == "zh-hk" ? "yue" : language, String(language.prefix { $0 != "-" }),
        "en-us",
      ].contains { name in
        Self.filter(for: name) { espeak_SetVoiceByProperties($0) } == EE_OK
      }
      files[language] = isFound ? espeak_GetCurrentVoice().pointee.identifier.map { String(cString: $0) } : nil
      if variant.isEmpty { return }
    }
    let file = String((files[language] ?? "").prefix { $0 != "+" })
    guard let own = VoicesFolder.text(at: "variants/\(variant).txt"),
      let base = try? TextFile.read("\(Self.dataFolder)/lang/\(file)")
    else {
      espeak_SetVoiceByName(variant.isEmpty ? file : "\(file)+\(variant)")
      return
    }
    // The engine loads variants only from its own folder, so ours goes in as a whole voice, from memory.
    let memory = Descriptor(owning: speakboard_memory_file())
    try? memory.write(base + "\n" + own)
    _ = withExtendedLifetime(memory) { espeak_SetVoiceByFile("/proc/self/fd/\(memory.number)") }
  }

  private static func filter<Result>(for language: String, _ use: (UnsafeMutablePointer<espeak_VOICE>) -> Result)
    -> Result
  {
    language.withCString { name in
      var voice = espeak_VOICE()
      voice.languages = name
      return use(&voice)
    }
  }
}
