/// A project's strings in one locale.
struct Translations {
  /// Each text by its key. It is unknown where the running app chooses among several, as for a plural.
  private(set) var strings: [String: Value] = [:]
  /// The keys whose text is in the project's own language, for want of a translation.
  private(set) var untranslatedKeys: Set<String> = []
  /// The locale's language is not the project's own.
  private(set) var areExpected: Bool = false
  private(set) var decimalSeparator: String = "."

  init() {}

  init(_ introduction: ReaderRecord) {
    decimalSeparator = introduction["separator"] ?? "."
    areExpected = introduction["expectsTranslations"] == "true"
    for string in introduction.children(named: "string") {
      let key = string["key"] ?? ""
      strings[key] = string["varies"] == "true" ? .unknown : .text(string["text"] ?? "")
      if string["isUntranslated"] == "true" { untranslatedKeys.insert(key) }
    }
  }
}
