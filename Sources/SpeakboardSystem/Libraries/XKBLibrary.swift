import Foundation
import SpeakboardCore

/// The calls of libxkbcommon that read a layout and compose dead keys.
final class XKBLibrary: @unchecked Sendable {
  /// What a key gives at one level.
  enum Symbol: Equatable {
    case text(String)
    case dead(String)
  }

  private typealias Handle = OpaquePointer
  private typealias Release = @convention(c) (Handle) -> Void
  private typealias Text = UnsafeMutablePointer<CChar>

  static let shared: Result<XKBLibrary, Refusal> = Result { () throws(Refusal) in try XKBLibrary() }

  private let lock = NSLock()
  private let library: SharedLibrary
  private let context: Handle
  private var composeTables: [String: Handle] = [:]

  private init() throws(Refusal) {
    library = try SharedLibrary("libxkbcommon.so.0", package: "libxkbcommon0")
    let create: @convention(c) (Int32) -> Handle? = try library.function("xkb_context_new")
    let setLogLevel: @convention(c) (Handle, Int32) -> Void = try library.function("xkb_context_set_log_level")
    // The flag keeps XKB_DEFAULT_OPTIONS and the like from changing a layout.
    guard let context = create(2) else { throw .missing("xkb-data") }
    self.context = context
    setLogLevel(context, 10)
  }

  /// For each set of modifiers, the symbol of each named key. Nil if the layout does not compile.
  func symbols(layout: String, variant: String, keys: [String], modifiers: [UInt32]) throws(Refusal) -> [[String:
    Symbol]]?
  {
    let compile: @convention(c) (Handle, UnsafePointer<Text?>, Int32) -> Handle? = try library.function(
      "xkb_keymap_new_from_names")
    let code: @convention(c) (Handle, UnsafePointer<CChar>) -> UInt32 = try library.function("xkb_keymap_key_by_name")
    let makeState: @convention(c) (Handle) -> Handle = try library.function("xkb_state_new")
    let hold: @convention(c) (Handle, UInt32, UInt32, UInt32, UInt32, UInt32, UInt32) -> Int32 = try library.function(
      "xkb_state_update_mask")
    let keysym: @convention(c) (Handle, UInt32) -> UInt32 = try library.function("xkb_state_key_get_one_sym")
    let scalar: @convention(c) (UInt32) -> UInt32 = try library.function("xkb_keysym_to_utf32")
    let name: @convention(c) (UInt32, Text, Int) -> Int32 = try library.function("xkb_keysym_get_name")
    let releaseKeymap: Release = try library.function("xkb_keymap_unref")
    let releaseState: Release = try library.function("xkb_state_unref")
    let names = ["evdev", "pc105", layout, variant, ""].map { (name: String) in strdup(name) }
    defer { for name in names { free(name) } }
    return lock.withLock {
      guard let keymap = compile(context, names, 0) else { return nil }
      let state = makeState(keymap)
      defer {
        releaseState(state)
        releaseKeymap(keymap)
      }
      return modifiers.map { mask in
        _ = hold(state, mask, 0, 0, 0, 0, 0)
        var symbols: [String: Symbol] = [:]
        for key in keys {
          let symbol = keysym(state, code(keymap, key))
          let spelled = Self.string { name(symbol, $0, $1) }
          if spelled.hasPrefix("dead_") {
            symbols[key] = .dead(spelled)
          } else if let scalar = Unicode.Scalar(scalar(symbol)), scalar.properties.generalCategory != .control {
            symbols[key] = .text(String(scalar))
          }
        }
        return symbols
      }
    }
  }

  /// Nil unless the symbols are a whole sequence in the locale's compose table.
  func compose(_ symbols: [Symbol], locale: String) throws(Refusal) -> String? {
    let load: @convention(c) (Handle, UnsafePointer<CChar>, Int32) -> Handle? = try library.function(
      "xkb_compose_table_new_from_locale")
    let makeState: @convention(c) (Handle, Int32) -> Handle = try library.function("xkb_compose_state_new")
    let feed: @convention(c) (Handle, UInt32) -> Int32 = try library.function("xkb_compose_state_feed")
    let result: @convention(c) (Handle, Text, Int) -> Int32 = try library.function("xkb_compose_state_get_utf8")
    let named: @convention(c) (UnsafePointer<CChar>, Int32) -> UInt32 = try library.function("xkb_keysym_from_name")
    let keysym: @convention(c) (UInt32) -> UInt32 = try library.function("xkb_utf32_to_keysym")
    let release: Release = try library.function("xkb_compose_state_unref")
    lock.lock()
    defer { lock.unlock() }
    guard let table = composeTables[locale] ?? load(context, locale + ".UTF-8", 0) ?? load(context, "en_US.UTF-8", 0)
    else {
      throw .missing("libx11-data")
    }
    composeTables[locale] = table
    let state = makeState(table, 0)
    defer { release(state) }
    for symbol in symbols {
      switch symbol {
      case .dead(let name): _ = feed(state, named(name, 0))
      case .text(let text): _ = feed(state, keysym(text.unicodeScalars.first?.value ?? 0))
      }
    }
    let text = Self.string { result(state, $0, $1) }
    return text.isEmpty ? nil : text
  }

  private static func string(_ fill: (Text, Int) -> Int32) -> String {
    var buffer = [CChar](repeating: 0, count: 64)
    _ = fill(&buffer, buffer.count)
    return String(decoding: buffer.prefix { $0 != 0 }.map { UInt8(bitPattern: $0) }, as: UTF8.self)
  }
}

/// Combines dead keys by the locale's compose table.
package struct XKBComposer: Composer {
  private let locale: String

  package init(locale: UserLocale) {
    // The tables go by full names, so "pt" has to become "pt_BR".
    let region = locale.region ?? locale.voice.split(separator: "-").dropFirst().first?.uppercased()
    self.locale = "\(locale.languageCode)_\(region ?? locale.languageCode.uppercased())"
  }

  package func compose(deadKeys: [String], then text: String?) -> String? {
    try? XKBLibrary.shared.get().compose(deadKeys.map { .dead($0) } + (text.map { [.text($0)] } ?? []), locale: locale)
  }
}
