import CEspeak
import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import SpeakboardSystem

/// A program that is running and ready to speak.
protocol LetterTalker {
  var name: String { get }
  func say(letter: Character) throws
  /// Reads what the program has printed, since a full terminal would stop it.
  func skipOutput()
}

extension LetterTalker {
  func skipOutput() {}
}

protocol Talker: LetterTalker {
  /// Starts `SpeechBench.sentence`.
  func saySentence() throws
  func stop() throws
}

extension AudioServer {
  /// Seconds between keys. They vary, so that keys do not always fall at the same point in the server's cycle, or
  /// equally soon after the last sound.
  static let pauses: ClosedRange<Double> = 0.05...0.3
  private static let random = Locked(SeededRandom(seed: 1))

  static func nextPause() -> Double { random.withLock { Double.random(in: pauses, using: &$0) } }

  /// The seconds from asking for a letter to its first sound, and for which it sounded.
  func sound(of letter: Character, from talker: some LetterTalker) throws -> (delay: Double, length: Double) {
    let start = uptime()
    try talker.say(letter: letter)
    let delay = try waitForSound(from: talker.name, since: start) - start
    let length: Double = try waitForSilence(since: start).span
    Thread.sleep(forTimeInterval: Self.nextPause())
    return (delay, length)
  }
}

/// A client that only starts a tone, from `scripts/bench`. Nothing can answer a key sooner on the same server.
struct BareClient: LetterTalker {
  /// Seconds.
  static let toneLength: Double = 0.05

  let name: String = "a bare client"
  private let child: ChildProcess
  private let keys: Descriptor

  init(on system: SoundSystem, in sandbox: Sandbox) throws {
    let (ours, theirs) = Descriptor.socketPair()
    keys = ours
    let program = Unpacked.root.parentFolder + (system == .pipeWire ? "/bare/bare-pipewire" : "/bare/bare-pulse")
    child = try sandbox.start([program], input: theirs)
  }

  func say(letter: Character) throws { try keys.write(String(letter)) }
}

/// The editor, on a pseudo-terminal.
struct EditorTalker: Talker {
  private static let controlL = "\u{0C}"

  let name: String = "Speakboard"
  let terminal: PseudoTerminal

  init(editing file: String, options: [String] = [], in sandbox: Sandbox) throws {
    terminal = try PseudoTerminal([Sandbox.speakboard, file] + options, in: sandbox)
    try terminal.expect("for help")
  }

  /// On a new file, with the sentence as its first line.
  init(in sandbox: Sandbox) throws {
    let file = try sandbox.write("talk-\(UUID().uuidString.prefix(4)).txt", SpeechBench.sentence + "\n")
    try self.init(editing: file, in: sandbox)
  }

  func say(letter: Character) throws { try terminal.send(String(letter)) }

  func saySentence() throws {
    terminal.skip()
    try terminal.send(Self.controlL)
  }

  func skipOutput() { terminal.skip() }
  func readOn() throws { try terminal.send(Keys.readOn) }
  func stop() throws { try terminal.send(Keys.escape) }
}

/// A bare client of a private speech-dispatcher, on a connection that stays open.
struct Dispatcher: Talker {
  let name: String = "speech-dispatcher"
  private let server: DispatcherServer
  private let client: DispatcherGuest

  init(module: String = "espeak-ng", in sandbox: Sandbox) throws {
    server = try DispatcherServer(defaultModule: module, logsMessages: false, in: sandbox)
    client = DispatcherGuest(socket: try server.connect())
    try client.ask("SET self LANGUAGE en-us")
  }

  func say(letter: Character) throws { try client.ask("CHAR \(letter)") }
  func saySentence() throws { try client.say(SpeechBench.sentence) }
  func stop() throws { try client.ask("CANCEL self") }
}

/// libespeak-ng playing its own sound, in a process of ours that takes one byte for each request.
struct EnginePlayback: Talker {
  static let argument: String = "--engine-playback"
  /// Any other byte is a letter to say.
  private static let stopRequest: UInt8 = 0
  private static let sentenceRequest: UInt8 = 1

  let name: String = "libespeak-ng's own playback"
  private let child: ChildProcess
  private let requests: Descriptor

  init(in sandbox: Sandbox) throws {
    let (ours, theirs) = Descriptor.socketPair()
    requests = ours
    child = try sandbox.start(["/proc/self/exe", Self.argument], input: theirs)
  }

  static func serve() -> Never {
    espeak_Initialize(AUDIO_OUTPUT_PLAYBACK, 0, nil, 0)
    espeak_SetVoiceByName("en-us")
    while let byte = Descriptor.standardInput.read(atMost: 1).first {
      switch byte {
      case stopRequest: espeak_Cancel()
      case sentenceRequest: play(SpeechBench.sentence)
      default: play(String(Unicode.Scalar(byte)))
      }
    }
    _exit(0)
  }

  func say(letter: Character) throws { try requests.write(String(letter)) }
  func saySentence() throws { try requests.write([Self.sentenceRequest]) }
  func stop() throws { try requests.write([Self.stopRequest]) }

  private static func play(_ text: String) {
    espeak_Synth(text, text.utf8.count + 1, 0, POS_CHARACTER, 0, UInt32(espeakCHARS_UTF8), nil, nil)
  }
}
