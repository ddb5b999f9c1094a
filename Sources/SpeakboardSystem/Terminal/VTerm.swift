import CLinux
import Foundation
import SpeakboardCore

/// libvterm's emulator, drawing on a canvas. It uses only what versions 0.1 to 0.3 have in common.
final class VTerm {
  private typealias Attribute = Int32

  /// In rows or columns.
  static let greatestSide: Int = 1000
  private static let bold: Attribute = 1
  private static let underline: Attribute = 2
  private static let italic: Attribute = 3
  private static let blink: Attribute = 4
  private static let reverse: Attribute = 5
  private static let alternateScreen: Int32 = 3
  private static let colourType: Int32 = 4
  private static let firstFunctionKey = 256
  /// In libvterm's order, from 1.
  private static let namedKeys: [Keystroke.Named] = [
    .enter, .tab, .backspace, .escape, .up, .down, .left, .right, .insert, .delete, .home, .end, .pageup, .pagedown,
  ]

  var canvas: ScreenCanvas
  private let library: VTermLibrary
  private let terminal: OpaquePointer
  private let callbacks = UnsafeMutablePointer<speakboard_vterm_callbacks>.allocate(capacity: 1)
  /// The number of the foreground attribute, which differs between versions.
  /// The background's number is the next, and that of struck text is two before.
  private let foreground: Attribute?

  init(size: Size) throws(IOError) {
    let library = try VTermLibrary()
    self.library = library
    canvas = ScreenCanvas(size: size)
    // The terminal starts at its greatest height, since libvterm 0.3.3 overruns its list of rows if the screen grows.
    terminal = library.new(Int32(Self.greatestSide), Int32(size.width))
    foreground = (1...16).first { library.attributeType($0) == Self.colourType }
    callbacks.initialize(to: Self.drawing)
    library.setUTF8(terminal, 1)
    let state = library.obtainState(terminal)
    library.setCallbacks(state, callbacks, Unmanaged.passUnretained(self).toOpaque())
    library.reset(state, 1)
    library.setSize(terminal, Int32(size.height), Int32(size.width))
  }

  deinit {
    library.free(terminal)
    callbacks.deallocate()
  }

  func write(_ bytes: [UInt8]) { _ = library.write(terminal, bytes, bytes.count) }

  func write(_ text: String) { write(Array(text.utf8)) }

  func resize(to size: Size) {
    let cursor = canvas.resize(to: size)
    // The margins are reset first, since any that lay outside the new size would crash libvterm.
    write("\u{1B}[r\u{1B}[s")
    library.setSize(terminal, Int32(size.height), Int32(size.width))
    write("\u{1B}[\(cursor.row + 1);\(cursor.column + 1)H")
    canvas.moveCursor(to: cursor)
  }

  /// What a terminal would send for a key, in the modes that the program has set.
  func bytes(for key: Keystroke) -> [UInt8] {
    // libvterm's waiting answers to the program are dropped, since the real terminal gives those.
    _ = takeOutput()
    let modifiers = Int32(key.modifiers.rawValue)
    switch key.code {
    case .named(let name): library.key(terminal, Int32((Self.namedKeys.firstIndex(of: name) ?? -1) + 1), modifiers)
    case .function(let number): library.key(terminal, Int32(Self.firstFunctionKey + number), modifiers)
    case .character(let character): return Self.bytes(for: character, with: key.modifiers)
    case .paste(let text):
      library.startPaste(terminal)
      let start = takeOutput()
      library.endPaste(terminal)
      return start + text.lines.joined(separator: "\r").utf8 + takeOutput()
    case .release, .focus, .dots, .route, .report, .unknown: break
    }
    return takeOutput()
  }

  /// Encodes a character without libvterm, which spells some with modifiers in a way that few programs know.
  private static func bytes(for character: Character, with modifiers: Keystroke.Modifiers) -> [UInt8] {
    var bytes = Array((modifiers.contains(.shift) ? character.uppercased() : String(character)).utf8)
    if modifiers.contains(.control), let code = character.asciiValue { bytes = [code & 0x1F] }
    return modifiers.contains(.alt) ? [0x1B] + bytes : bytes
  }

  private func takeOutput() -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: 8192) { buffer, count in
      count = library.readOutput(terminal, buffer.baseAddress, buffer.count)
    }
  }

  private static var drawing: speakboard_vterm_callbacks {
    var callbacks = speakboard_vterm_callbacks()
    callbacks.put_glyph = { glyph, position, owner in
      let scalars = VTerm.scalars(at: glyph.pointee.scalars)
      return VTerm.at(owner) { $0.canvas.put(scalars, width: Int(glyph.pointee.width), at: position.place) }
    }
    callbacks.move_cursor = { position, _, _, owner in VTerm.at(owner) { $0.canvas.moveCursor(to: position.place) } }
    callbacks.scroll = { area, upward, leftward, owner in
      VTerm.at(owner) { terminal in
        if upward != 0 { terminal.canvas.scroll(rows: area.rows, columns: area.columns, by: Int(upward)) }
        if leftward != 0 { terminal.canvas.shift(rows: area.rows, columns: area.columns, by: Int(leftward)) }
      }
    }
    callbacks.erase = { area, _, owner in VTerm.at(owner) { $0.canvas.erase(rows: area.rows, columns: area.columns) } }
    callbacks.reset_pen = { owner in VTerm.at(owner) { $0.canvas.pen = Pen() } }
    callbacks.set_pen = { attribute, value, owner in VTerm.at(owner) { $0.setPen(attribute, to: value) } }
    callbacks.set_property = { property, value, owner in
      VTerm.at(owner) { terminal in
        if property == VTerm.alternateScreen { terminal.canvas.showAlternate(value.load(as: Int32.self) != 0) }
      }
    }
    callbacks.bell = { owner in VTerm.at(owner) { $0.canvas.screen.bellCount += 1 } }
    return callbacks
  }

  /// Runs `act` on a callback's owner, and returns 1, which tells libvterm that the callback was handled.
  private static func at(_ owner: UnsafeMutableRawPointer, _ act: (VTerm) -> Void) -> Int32 {
    act(Unmanaged<VTerm>.fromOpaque(owner).takeUnretainedValue())
    return 1
  }

  private static func scalars(at list: UnsafePointer<UInt32>) -> ScreenCell.Scalars {
    var scalars = ScreenCell.Scalars.zero
    for index in scalars.indices {
      guard list[index] != 0 else { break }
      scalars[index] = list[index]
    }
    return scalars
  }

  private func setPen(_ attribute: Attribute, to value: UnsafeRawPointer) {
    let isOn = value.load(as: Int32.self) != 0
    switch attribute {
    case Self.bold: canvas.pen.isBold = isOn
    case Self.underline: canvas.pen.isUnderlined = isOn
    case Self.italic: canvas.pen.isItalic = isOn
    case Self.blink: canvas.pen.isBlinking = isOn
    case Self.reverse: canvas.pen.isReversed = isOn
    case foreground.map { $0 - 2 }: canvas.pen.isStruck = isOn
    case foreground: canvas.pen.foreground = Self.colour(at: value)
    case foreground.map { $0 + 1 }: canvas.pen.background = Self.colour(at: value)
    default: break
    }
  }

  /// The first byte has a bit for an index, and two for the standard colours.
  private static func colour(at value: UnsafeRawPointer) -> Pen.Colour {
    let bytes = value.assumingMemoryBound(to: UInt8.self)
    if bytes[0] & 0b110 != 0 { return .standard }
    return bytes[0] & 1 != 0 ? .indexed(bytes[1]) : .exact(red: bytes[1], green: bytes[2], blue: bytes[3])
  }
}

extension speakboard_vterm_position {
  fileprivate var place: TerminalScreen.Position { TerminalScreen.Position(row: Int(row), column: Int(column)) }
}

extension speakboard_vterm_area {
  fileprivate var rows: Range<Int> { Int(top)..<Int(max(top, bottom)) }
  fileprivate var columns: Range<Int> { Int(left)..<Int(max(left, right)) }
}
