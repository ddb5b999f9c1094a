import CEspeak
import Foundation
import SpeakboardHarness
import SpeakboardSystem

/// A program that is running and ready to speak.
protocol Talker {
  var name: String { get }
  func say(letter: Character) throws
  /// Starts `SpeechBench.sentence`.
  func saySentence() throws
  func stop() throws
}

/// The editor, on a pseudo-terminal, with the sentence as its first line.
struct EditorTalker: Talker {
  let name: String = "Speakboard"
  let terminal: PseudoTerminal

  init(in sandbox: Sandbox) throws {
    let file = try sandbox.write("talk-\(UUID().uuidString.prefix(4)).txt", SpeechBench.sentence + "\n")
    terminal = try PseudoTerminal(speakboard: file, in: sandbox)
    try terminal.expect("for help")
  }

  func say(letter: Character) throws { try terminal.send(String(letter)) }

  func saySentence() throws {
    terminal.skip()
    try terminal.send("\u{0C}")
  }

  func stop() throws { try terminal.send("\u{1B}") }
}

/// A private speech-dispatcher with its espeak-ng module, on a connection that stays open.
struct Dispatcher: Talker {
  let name: String = "speech-dispatcher"
  private let server: ChildProcess
  private let connection = Descriptor(owning: socket(AF_UNIX, Int32(SOCK_STREAM.rawValue), 0))

  init(in sandbox: Sandbox) throws {
    let module = "AddModule \"espeak-ng\" \"sd_espeak-ng\" \"/etc/speech-dispatcher/modules/espeak-ng.conf\""
    try sandbox.write(
      "speechd/speechd.conf", "AudioOutputMethod \"pulse\"\n\(module)\nDefaultModule espeak-ng\nDefaultVolume 100\n")
    let path = sandbox.path("speechd.socket")
    server = try sandbox.start([
      "speech-dispatcher", "-s", "-t", "0", "-C", sandbox.path("speechd"), "-S", path, "-P",
      sandbox.path("speechd.pid"),
    ])
    var address = sockaddr_un()
    address.sun_family = sa_family_t(AF_UNIX)
    withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
    try wait(for: name) {
      withUnsafeBytes(of: address) {
        connect(connection.number, $0.bindMemory(to: sockaddr.self).baseAddress, socklen_t($0.count))
      } == 0
    }
    try ask("SET self LANGUAGE en-us")
  }

  func say(letter: Character) throws { try ask("CHAR \(letter)") }
  func stop() throws { try ask("CANCEL self") }

  func saySentence() throws {
    try ask("SPEAK")
    try ask(SpeechBench.sentence + "\r\n.")
  }

  private func ask(_ command: String) throws {
    try connection.write(command + "\r\n")
    guard connection.isReadable(within: 30), connection.read().first == UInt8(ascii: "2") else {
      throw HarnessError("\(name) refused \(command)")
    }
  }
}

/// libespeak-ng playing its own sound, in a process of ours that takes one byte for each request.
struct EnginePlayback: Talker {
  static let argument: String = "--engine-playback"

  let name: String = "libespeak-ng's own playback"
  private let child: ChildProcess
  private let requests: Descriptor

  init(in sandbox: Sandbox) throws {
    let (ours, theirs) = Descriptor.socketPair()
    (requests, child) = (ours, try sandbox.start(["/proc/self/exe", Self.argument], input: theirs))
  }

  static func serve() -> Never {
    espeak_Initialize(AUDIO_OUTPUT_PLAYBACK, 0, nil, 0)
    espeak_SetVoiceByName("en-us")
    while let byte = Descriptor.standardInput.read(atMost: 1).first {
      let text = byte == 1 ? SpeechBench.sentence : String(Unicode.Scalar(byte))
      if byte == 0 {
        espeak_Cancel()
      } else {
        espeak_Synth(text, text.utf8.count + 1, 0, POS_CHARACTER, 0, UInt32(espeakCHARS_UTF8), nil, nil)
      }
    }
    _exit(0)
  }

  func say(letter: Character) throws { try requests.write(String(letter)) }
  func saySentence() throws { try requests.write([1]) }
  func stop() throws { try requests.write([0]) }
}
