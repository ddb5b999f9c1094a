import CLinux
import Foundation
import SpeakboardCore

/// One connection to brltty. Any call may block, so only the display's own thread has one.
final class DisplayConnection {
  private static let ownTerminal: Int32 = -1
  /// What a code stands for, among keys to accept or ignore: all keys, all of its type, or its command.
  private static let allKeys: Int32 = 0
  private static let typeRange: Int32 = 1
  private static let commandRange: Int32 = 2

  /// A duplicate of the library's socket, for polling, and for shutting down from another thread.
  let socket: Descriptor
  private let library: BrlAPI
  private let handle: BrlAPI.Handle

  /// In cells. 0 while brltty has no display, or is gone.
  var width: Int {
    var columns: UInt32 = 0
    var rows: UInt32 = 0
    return library.displaySize(handle, &columns, &rows) == 0 ? Int(columns) * Int(rows) : 0
  }

  /// The library finds brltty by BRLAPI_HOST and BRLAPI_AUTH, or else in its usual place.
  init?(_ library: BrlAPI) {
    let handle = BrlAPI.Handle.allocate(byteCount: library.handleSize(), alignment: 16)
    let number = library.open(handle, nil, nil)
    guard number >= 0 else {
      handle.deallocate()
      return nil
    }
    self.library = library
    self.handle = handle
    _ = fcntl(number, F_SETFD, FD_CLOEXEC)
    socket = Descriptor(owning: fcntl(number, F_DUPFD_CLOEXEC, 0))
    // The library's own handler would abort the program.
    _ = library.setExceptionHandler(handle) { _, _, _, _, _ in }
  }

  deinit {
    library.close(handle)
    handle.deallocate()
  }

  /// With no virtual console or window of our own, the display is claimed for the whole desktop.
  func claimDisplay() -> Bool {
    guard library.enterTerminal(handle, Self.ownTerminal, nil) >= 0 || library.enterPath(handle, nil, 0, nil) >= 0
    else { return false }
    // brltty hands over every key that is accepted, and acts on the others itself.
    let commands = DisplayKeyDecoder.decodedCommands
    return library.ignoreKeys(handle, Self.allKeys, nil, 0) == 0
      && library.acceptKeys(handle, Self.typeRange, [DisplayKeyDecoder.symbolType], 1) == 0
      && library.acceptKeys(handle, Self.commandRange, commands, UInt32(commands.count)) == 0
  }

  /// The key codes that have arrived. Nil if brltty is gone.
  func readKeys() -> [UInt64]? {
    var codes: [UInt64] = []
    var code: UInt64 = 0
    while true {
      let count = library.readKey(handle, 0, &code)
      guard count > 0 else { return count == 0 ? codes : nil }
      codes.append(code)
    }
  }

  func show(_ window: BrailleWindow) -> Bool {
    let cursor = Int32(window.cursor.map { $0 + 1 } ?? 0)
    return window.patterns.withCString { text in
      "UTF-8".withCString { charset in
        var arguments = speakboard_braille_write(
          display: -1, first: 1, count: Int32(window.cells.count), text: text, text_size: -1, and_mask: nil,
          or_mask: nil, cursor: cursor, charset: charset)
        return library.write(handle, &arguments) == 0
      }
    }
  }
}
