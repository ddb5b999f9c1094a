import SpeakboardText

/// The settings that differ for each kind of file.
package struct Profiles: Equatable, Sendable {
  /// The settings that a profile can set.
  package static let settingNames: [String] = [
    "punctuation", "indentation", "spelling-cue", "auto-indent", "capitals", "numbers", "braille-table",
    "line-width", "name-parts",
  ]
  private static let exact = ["punctuation": "all", "spelling-cue": "off"]
  private static let indented = exact.merging(["auto-indent": "on"]) { $1 }

  private var values: [FileKind: [String: String]] = [
    .code: indented,
    .configuration: indented,
    .table: ["indentation": "off", "spelling-cue": "off"],
    .diff: exact,
    .terminal: ["indentation": "off", "spelling-cue": "off", "braille-table": "en-us-comp6.ctb"],
  ]

  /// Returns nil on success, or else what is wrong with the name or the value.
  package mutating func assign(_ value: String, to name: String, for kind: FileKind) -> Content? {
    var trial = Settings()
    if let mistake = trial.assign(value, to: name) { return mistake }
    guard let setting = Setting.named(name), Self.settingNames.contains(setting.name) else {
      return .phrase(.notInProfile, ["name": .name(name)])
    }
    values[kind, default: [:]][setting.name] = setting.value(trial)
    return nil
  }

  /// Removes `setting` from every profile, so that its general value applies to all kinds of file.
  package mutating func drop(_ setting: Setting) {
    for kind in values.keys { values[kind]?[setting.name] = nil }
  }

  package func sets(_ setting: Setting, for kind: FileKind) -> Bool { values[kind]?[setting.name] != nil }

  package func apply(to settings: inout Settings, for style: Style) {
    // In a book or a manual page, indentation is only layout.
    if style.isForReading, !style.kind.isReadByLine { settings.indentation = .off }
    for (name, value) in values[style.kind] ?? [:] {
      _ = Setting.all.first { $0.name == name }?.assign(value, &settings)
    }
  }
}
