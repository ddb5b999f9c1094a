import Foundation
import SpeakboardCore

/// One of the world's keyboard layouts, as an on-screen keyboard.
package struct XKBLayout: Sendable {
  private static let index = "/usr/share/X11/xkb/rules/evdev.lst"
  private static let (shift, altGr): (UInt32, UInt32) = (0x01, 0x80)

  /// Each row's keys, and what they type on a US keyboard without and with Shift.
  private static let rows: [(keys: [String], plain: String, shifted: String)] = [
    (["TLDE"] + names("AE", 13), "`1234567890-=", "~!@#$%^&*()_+"),
    (names("AD", 12) + ["BKSL"], "qwertyuiop[]\\", "QWERTYUIOP{}|"), (names("AC", 11), "asdfghjkl;'", "ASDFGHJKL:\""),
    (names("AB", 11) + ["LSGT"], "zxcvbnm,./", "ZXCVBNM<>?"),
  ]

  /// The combining mark that names each dead key.
  private static let marks: [String: Character] = [
    "grave": "\u{300}", "acute": "\u{301}", "circumflex": "\u{302}", "tilde": "\u{303}", "macron": "\u{304}",
    "breve": "\u{306}", "abovedot": "\u{307}", "diaeresis": "\u{308}", "hook": "\u{309}", "abovering": "\u{30A}",
    "doubleacute": "\u{30B}", "caron": "\u{30C}", "doublegrave": "\u{30F}", "invertedbreve": "\u{311}",
    "abovecomma": "\u{313}", "abovereversedcomma": "\u{314}", "horn": "\u{31B}", "belowdot": "\u{323}",
    "belowdiaeresis": "\u{324}", "belowring": "\u{325}", "belowcomma": "\u{326}", "cedilla": "\u{327}",
    "ogonek": "\u{328}", "belowcircumflex": "\u{32D}", "belowbreve": "\u{32E}", "belowtilde": "\u{330}",
    "belowmacron": "\u{331}", "stroke": "\u{335}", "longsolidusoverlay": "\u{338}", "iota": "\u{345}", "currency": "¤",
  ]

  private let layout: String
  private let variant: String
  package let summary: String

  /// As in `xkb:de(neo)`.
  package var name: String { "xkb:" + layout + (variant.isEmpty ? "" : "(\(variant))") }

  package static func all() throws(Refusal) -> [XKBLayout] {
    guard let text = try? TextFile.read(index) else { throw .missing("xkb-data") }
    var section: Substring = ""
    return text.utf8.split(separator: 0x0A).compactMap { line -> XKBLayout? in
      let words = Substring(line).split(separator: " ")
      guard words.count > 1 else { return nil }
      if words[0] == "!" { section = words[1] }
      guard words[0] != "!", words[0] != "custom", section == "layout" || section == "variant" else { return nil }
      let isVariant = section == "variant"
      return XKBLayout(
        layout: String(isVariant ? words[1].dropLast() : words[0]), variant: isVariant ? String(words[0]) : "",
        summary: words.dropFirst(isVariant ? 2 : 1).joined(separator: " "))
    }.sorted { $0.name < $1.name }
  }

  /// Nil if the layout does not compile.
  package func keyboard(locale: UserLocale) throws(Refusal) -> Keyboard? {
    let masks = [0, Self.shift, Self.altGr, Self.altGr | Self.shift]
    guard
      let levels = try XKBLibrary.shared.get().symbols(
        layout: layout, variant: variant, keys: Self.rows.flatMap(\.keys), modifiers: masks)
    else { return nil }
    let standard = StandardKeys(locale)
    let names = ["main", "main-shift", "altgr", "altgr-shift"]
    // On most keys AltGr changes nothing, and those are left off its layers.
    let shown = levels.enumerated().map { index, symbols in
      symbols.filter { index < 2 || levels[index - 2][$0.key] != $0.value }
    }
    let hasAltGr = shown[2].keys.contains { $0 != "LSGT" }
    let layers = names.indices.prefix(hasAltGr ? 4 : 2).map { index in
      let rows = Self.rows.map { row in
        row.keys.compactMap { name in shown[index][name].map { key($0, id: "\(name)-\(names[index])", locale: locale) }
        }
      }
      let toggle =
        index < 2 ? standard.named(.altGr, "AltGr", .layer("altgr")) : standard.named(.letters, "ABC", .layer("main"))
      let controls =
        [standard.shift, standard.capsLock] + (hasAltGr ? [toggle] : []) + [
          standard.space, standard.delete, standard.enter,
        ]
      return Keyboard.Layer(name: names[index], rows: rows.filter { !$0.isEmpty } + [controls])
    }
    var keyboard = Keyboard(name: summary, layers: layers)
    for row in Self.rows {
      for (name, character) in zip(row.keys, row.plain) { keyboard.physicalKeys[character] = name }
      for (name, character) in zip(row.keys, row.shifted) { keyboard.physicalKeys[character] = name + "-shift" }
    }
    return keyboard
  }

  private static func names(_ row: String, _ count: Int) -> [String] {
    (1...count).map { row + ($0 < 10 ? "0" : "") + String($0) }
  }

  private func key(_ symbol: XKBLibrary.Symbol, id: String, locale: UserLocale) -> Key {
    switch symbol {
    case .text(let text): return Key(text, id: id)
    case .dead(let name):
      let accent = name.dropFirst("dead_".count).replacing("_", with: " ")
      let mark = Self.marks[String(accent)]
      let label = Narrator(Vocabulary(locale: locale)).text(
        .phrase(.deadKey, ["name": mark.map(Content.character) ?? .label(String(accent))]))
      return Key("◌" + (mark.map(String.init) ?? ""), id: id, label: label, action: .deadKey(name))
    }
  }
}
