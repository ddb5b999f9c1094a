/// The server's modules and their voices.
struct DispatcherCatalogue {
  struct Entry {
    var name: String
    /// A code such as `en-us`.
    var language: String
  }

  let modules: [String]
  /// The module that the user has set up, for this program or for all.
  let defaultModule: String
  let defaultLanguage: String
  private let connection: DispatcherConnection
  private var known: [String: [Entry]] = [:]

  init(_ connection: DispatcherConnection) throws(DispatcherFailure) {
    self.connection = connection
    modules = try connection.ask(["LIST OUTPUT_MODULES"])
    // With no module, the server would only play a recorded complaint.
    guard let first = modules.first else { throw .noAnswer }
    let configured = try connection.ask(["GET OUTPUT_MODULE"])
    defaultModule = modules.first(where: configured.contains) ?? first
    defaultLanguage = try connection.ask(["GET LANGUAGE"]).first?.lowercased() ?? ""
  }

  /// The module and the voice that are named, where they are. Case does not matter.
  mutating func find(_ chosen: DispatcherVoice) throws(DispatcherFailure) -> (module: String?, voice: Entry?) {
    guard let moduleName = chosen.module?.lowercased() else { return (nil, nil) }
    guard let module = modules.first(where: { $0.lowercased() == moduleName }) else { throw .unknownVoice }
    guard let name = chosen.voice?.lowercased() else { return (module, nil) }
    guard let voice = try voices(of: module).first(where: { $0.name.lowercased() == name }) else { throw .unknownVoice }
    return (module, voice)
  }

  /// The module that the user has set up for a language. Asking changes the connection's module and language.
  func module(for language: String) throws(DispatcherFailure) -> String {
    let configured = try connection.ask([
      DispatcherConnection.set("OUTPUT_MODULE", to: defaultModule), DispatcherConnection.set("LANGUAGE", to: language),
      "GET OUTPUT_MODULE",
    ])
    return modules.first(where: configured.contains) ?? defaultModule
  }

  /// Asking may change the connection's module.
  mutating func voices(of module: String) throws(DispatcherFailure) -> [Entry] {
    if let voices = known[module] { return voices }
    let voices = try voiceLines(of: module).compactMap { line -> Entry? in
      let fields = line.utf8.split(separator: UInt8(ascii: "\t")).map { String(decoding: $0, as: UTF8.self) }
      return fields.count < 2 ? nil : Entry(name: fields[0], language: fields[1].lowercased())
    }
    known[module] = voices
    return voices
  }

  /// What `speakboard voices` shows. A voice with a variant, as in `German+Max`, is left out, since the espeak-ng module
  /// has 13,000 of those.
  mutating func items() throws(DispatcherFailure) -> [VoiceList.Item] {
    var items = [Self.item(DispatcherVoice(), about: defaultModule)]
    for module in modules {
      items.append(Self.item(DispatcherVoice(module: module), about: module))
      let voices = try voices(of: module)
      let names = Set(voices.map(\.name))
      for voice in voices {
        let base = String(voice.name.prefix { $0 != "+" })
        guard base == voice.name || !names.contains(base) else { continue }
        items.append(Self.item(DispatcherVoice(module: module, voice: voice.name), about: voice.language))
      }
    }
    return items
  }

  /// The server refuses for a module that has no list. It also refuses once for a module that has just died, and then
  /// answers for another.
  private func voiceLines(of module: String) throws(DispatcherFailure) -> [String] {
    func ask() throws(DispatcherFailure) -> [String]? {
      do {
        return try connection.ask([DispatcherConnection.set("OUTPUT_MODULE", to: module), "LIST SYNTHESIS_VOICES"])
      } catch {
        guard error == .refused else { throw error }
        return nil
      }
    }
    if let lines = try ask() { return lines }
    guard try ask() == nil else { throw .noAnswer }
    return []
  }

  private static func item(_ voice: DispatcherVoice, about detail: String) -> VoiceList.Item {
    VoiceList.Item(name: voice.name, kind: DispatcherVoice.kind, summary: "speech-dispatcher, \(detail)")
  }
}
