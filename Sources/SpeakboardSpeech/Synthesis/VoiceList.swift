/// Every name that the `voice` setting takes: a language, a variant, or both as in `en-gb+clear`.
package struct VoiceList: Sendable {
  package struct Item: Sendable {
    package var name: String
    /// `speakboard`, `language`, `variant`, `mbrola`, `piper` or `speechd`.
    package var kind: String
    package var summary: String
    /// The language that an MBROLA voice speaks.
    var language: String?

    fileprivate var isLanguage: Bool { kind == "language" }
  }

  private static let longestLanguageCode = 24

  package let items: [Item]

  package init(asking synthesizer: any Synthesizer) throws(SynthesizerFailure) {
    items = try synthesizer.voices()
  }

  /// Nil if a part of the name is unknown. An engine might accept it, and then ignore it or crash.
  package func choice(named name: String) -> Voice.Choice? {
    var choice = Voice.Choice()
    for part in name.lowercased().split(separator: "+") {
      let code = String(part).replacing("_", with: "-")
      if let variant = variant(named: part) {
        choice.variant = variant.name
        if variant.kind == "mbrola" { choice.language = variant.language }
      } else if hasLanguage(code) {
        choice.language = code
      } else {
        return nil
      }
    }
    return choice
  }

  private func variant(named name: Substring) -> Item? {
    items.first { !$0.isLanguage && $0.name.lowercased() == name }
  }

  /// Any accent of a listed language will do.
  private func hasLanguage(_ code: String) -> Bool {
    guard code.count <= Self.longestLanguageCode else { return false }
    return items.contains { $0.isLanguage && $0.name.primaryLanguage == code.primaryLanguage }
  }
}

extension VoiceList.Item {
  package init(_ voice: PiperVoice) {
    self.init(name: voice.name, kind: "piper", summary: "Piper, \(voice.language)")
  }
}
