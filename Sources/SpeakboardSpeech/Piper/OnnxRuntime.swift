import Foundation
import SpeakboardCore
import SpeakboardSystem

/// ONNX Runtime's C interface, which is one table of functions. Later versions only add to its end.
struct OnnxRuntime: @unchecked Sendable {
  /// Nil, or an error.
  typealias Status = OpaquePointer?
  typealias Output = UnsafeMutablePointer<OpaquePointer?>

  struct Failure: Error {}

  /// Places in the table. Each has the header's name, by which a test checks it.
  enum Function: Int {
    case createEnv = 3
    case disableTelemetryEvents = 6
    case createSessionFromArray = 8
    case run = 9
    case createSessionOptions = 10
    case disableMemPattern = 17
    case setIntraOpNumThreads = 24
    case createRunOptions = 39
    case runOptionsSetTerminate = 46
    case runOptionsUnsetTerminate = 47
    case createTensorAsOrtValue = 48
    case getTensorMutableData = 51
    case getTensorShapeElementCount = 64
    case getTensorTypeAndShape = 65
    case getAllocatorWithDefaultOptions = 78
    case releaseStatus = 93
    case releaseValue = 96
    case releaseTensorTypeAndShapeInfo = 99
  }

  private typealias Table = UnsafePointer<UnsafeRawPointer>

  /// The environment variable that names the library's file, in place of the usual places.
  private static let variable = "SPEAKBOARD_ONNXRUNTIME"
  /// The table as ONNX Runtime 1.12 has it, which holds all that we call.
  private static let version: UInt32 = 12

  private let table: Table

  /// How to get ONNX Runtime on this system.
  static var advice: Content {
    // Installing a package would not help someone who has named another copy.
    guard ProcessInfo.processInfo.environment[variable] == nil,
      let name = SystemPackages.current.debianName(of: "libonnxruntimeN")
    else { return .phrase(.needsRuntime) }
    return .phrase(.runtimePackage, ["name": .name(name)])
  }

  private static var places: [String] {
    let variables = ProcessInfo.processInfo.environment
    if let chosen = variables[variable] { return [chosen] }
    let file = "libonnxruntime.so"
    let prefixes = ["/proc/self/exe".resolvedPath.parentFolder + "/..", "/usr/local"]
    let own = prefixes.map { "\($0)/lib/speakboard/\(file)" }
    return own + SharedLibrary.versions(of: file, variables: variables) + [file]
  }

  /// Nil if no ONNX Runtime is installed that is new enough.
  init?() {
    guard let table = Self.places.lazy.compactMap(Self.table).first else { return nil }
    self.table = table
  }

  private static func table(in file: String) -> Table? {
    let library = try? SharedLibrary(file, package: nil)
    guard let entry: @convention(c) () -> Table = try? library?.function("OrtGetApiBase") else { return nil }
    let tableOfVersion = unsafeBitCast(entry()[0], to: (@convention(c) (UInt32) -> Table?).self)
    return tableOfVersion(version)
  }

  /// `Signature` must be a `@convention(c)` type that matches the library's header.
  subscript<Signature>(function: Function) -> Signature {
    unsafeBitCast(table[function.rawValue], to: Signature.self)
  }

  func check(_ status: Status) throws(Failure) {
    guard let status else { return }
    release(status, with: .releaseStatus)
    throw Failure()
  }

  /// For a function that hands back an object through its last argument.
  func make(_ call: (Output) -> Status) throws(Failure) -> OpaquePointer {
    var object: OpaquePointer?
    try check(call(&object))
    guard let object else { throw Failure() }
    return object
  }

  /// For a function whose only argument receives the new object.
  func make(with function: Function) throws(Failure) -> OpaquePointer {
    let create: @convention(c) (Output) -> Status = self[function]
    return try make(create)
  }

  func call(_ function: Function, on object: OpaquePointer) throws(Failure) {
    let change: @convention(c) (OpaquePointer) -> Status = self[function]
    try check(change(object))
  }

  func release(_ object: OpaquePointer, with function: Function) {
    let release: @convention(c) (OpaquePointer) -> Void = self[function]
    release(object)
  }
}
