import Foundation
import SpeakboardCore

/// The functions of libbrlapi. Each takes a connection's handle first.
struct BrlAPI: Sendable {
  typealias Handle = UnsafeMutableRawPointer
  typealias ExceptionHandler = @convention(c) (Handle?, Int32, UInt32, UnsafeRawPointer?, Int) -> Void

  let handleSize: @convention(c) @Sendable () -> Int
  let open: @convention(c) @Sendable (Handle, OpaquePointer?, OpaquePointer?) -> Int32
  let close: @convention(c) @Sendable (Handle) -> Void
  let setExceptionHandler: @convention(c) @Sendable (Handle, ExceptionHandler) -> OpaquePointer?
  let displaySize:
    @convention(c) @Sendable (Handle, UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt32>) -> Int32
  let enterTerminal: @convention(c) @Sendable (Handle, Int32, OpaquePointer?) -> Int32
  let enterPath: @convention(c) @Sendable (Handle, OpaquePointer?, Int32, OpaquePointer?) -> Int32
  let acceptKeys: @convention(c) @Sendable (Handle, Int32, UnsafePointer<UInt64>, UInt32) -> Int32
  let ignoreKeys: @convention(c) @Sendable (Handle, Int32, UnsafePointer<UInt64>?, UInt32) -> Int32
  let readKey: @convention(c) @Sendable (Handle, Int32, UnsafeMutablePointer<UInt64>) -> Int32
  let write: @convention(c) @Sendable (Handle, UnsafeRawPointer) -> Int32

  init() throws(IOError) {
    let library = try SharedLibrary("libbrlapi.so.0.8", package: "libbrlapi0.8")
    handleSize = try library.function("brlapi_getHandleSize")
    open = try library.function("brlapi__openConnection")
    close = try library.function("brlapi__closeConnection")
    setExceptionHandler = try library.function("brlapi__setExceptionHandler")
    displaySize = try library.function("brlapi__getDisplaySize")
    enterTerminal = try library.function("brlapi__enterTtyMode")
    enterPath = try library.function("brlapi__enterTtyModeWithPath")
    acceptKeys = try library.function("brlapi__acceptKeys")
    ignoreKeys = try library.function("brlapi__ignoreKeys")
    readKey = try library.function("brlapi__readKey")
    write = try library.function("brlapi__write")
  }
}
