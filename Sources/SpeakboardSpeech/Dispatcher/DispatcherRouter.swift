import SpeakboardCore

/// Decides which module and voice speak each language. An engine passes over a script that it lacks in silence, so a
/// language that the module does not have gets no route.
struct DispatcherRouter {
  struct Route: Equatable {
    var module: String
    var language: String
    var voice: String?

    /// In this order, since the server may change the module with the language, and forgets the voice with the module.
    var commands: [String] {
      let settings = [("LANGUAGE", language), ("OUTPUT_MODULE", module), ("SYNTHESIS_VOICE", voice)]
      return settings.compactMap { name, value in value.map { DispatcherConnection.set(name, to: $0) } }
    }
  }

  private struct Key: Hashable {
    var language: String
    var isUsersOwn: Bool
  }

  private var catalogue: DispatcherCatalogue
  private let chosen: (module: String?, voice: DispatcherCatalogue.Entry?)
  private var routes: [Key: Route?] = [:]
  /// The route that the connection is known to be set to.
  private var selected: Route?

  init(for voice: DispatcherVoice, on connection: DispatcherConnection) throws(DispatcherFailure) {
    var catalogue = try DispatcherCatalogue(connection)
    chosen = try catalogue.find(voice)
    self.catalogue = catalogue
  }

  /// `isUsersOwn` tells that the language is the locale's.
  mutating func route(for language: String, isUsersOwn: Bool) throws(DispatcherFailure) -> Route? {
    let key = Key(language: language, isUsersOwn: isUsersOwn)
    if let known = routes[key] { return known }
    selected = nil
    let route = try findRoute(for: key)
    routes[key] = route
    return route
  }

  /// The commands that the connection needs before it can speak by `route`.
  mutating func select(_ route: Route) -> [String] { exchange(&selected, with: route) == route ? [] : route.commands }

  private mutating func findRoute(for key: Key) throws(DispatcherFailure) -> Route? {
    if let module = chosen.module, let voice = chosen.voice, Self.canRead(key, in: voice.language) {
      return Route(module: module, language: voice.language, voice: voice.name)
    }
    let isDefault = EngineLanguages.areAlike(key.language, catalogue.defaultLanguage)
    let wanted = isDefault ? catalogue.defaultLanguage : key.language
    let module = if let module = chosen.module { module } else { try catalogue.module(for: wanted) }
    // The user's own set-up is trusted, which saves the fifth of a second that a long list of voices takes.
    if isDefault, chosen.module == nil { return Route(module: module, language: wanted) }
    var seen: Set<String> = []
    let languages = try catalogue.voices(of: module).map(\.language).filter { seen.insert($0).inserted }
    if languages.isEmpty { return Route(module: module, language: wanted) }
    let nearest = Self.nearest(to: wanted, in: languages) ?? languages.first { Self.canRead(key, in: $0) }
    return nearest.map { Route(module: module, language: $0) }
  }

  private static func nearest(to language: String, in languages: [String]) -> String? {
    let alike = languages.filter { EngineLanguages.areAlike($0, language) }
    return ([language] + EngineLanguages.names(for: language)).first(where: alike.contains) ?? alike.first
  }

  /// A chosen voice replaces the locale's language, as long as both are written in Latin letters.
  private static func canRead(_ key: Key, in voiceLanguage: String) -> Bool {
    if EngineLanguages.areAlike(key.language, voiceLanguage) { return true }
    return key.isUsersOwn && [key.language, voiceLanguage].allSatisfy { Script.latin.isNative(to: UserLocale($0)) }
  }
}
