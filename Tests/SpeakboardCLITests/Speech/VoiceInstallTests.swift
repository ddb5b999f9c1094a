import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// `voices --install`, from a mirror in a folder. `NaturalVoiceTests` installs the real voice.
@Suite(.needs("curl")) struct VoiceInstallTests {
  static let name = "xx_XX-plain-low"
  static let folder = ".local/share/speakboard/voices/" + name
  static let mirror = "hub/rhasspy/piper-voices/resolve/main/"
  static let configuration = """
    {"audio": {"sample_rate": 16000}, "espeak": {"voice": "it"}, "num_speakers": 1,
     "phoneme_id_map": {"_": [0], "^": [1], "$": [2]},
     "inference": {"noise_scale": 1, "length_scale": 1, "noise_w": 1}}
    """
  static let model = String(repeating: "m", count: 2_000_000)

  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    sandbox.environment["HF_ENDPOINT"] = "file://" + sandbox.path("hub")
    try publish(configuration: Self.configuration)
  }

  func publish(configuration: String?) throws {
    var files = ["xx/MODEL_CARD": "# Card\n* License: CC0\u{1B}[2J\n", "xx/\(Self.name).onnx": Self.model]
    files["xx/\(Self.name).onnx.json"] = configuration
    let listed = try files.map { path, text in
      let sum = try sandbox.run(["md5sum", sandbox.write(Self.mirror + path, text)]).output.prefix(32)
      return #""\#(path)": {"size_bytes": \#(text.utf8.count), "md5_digest": "\#(sum)"}"#
    }
    try sandbox.write(
      Self.mirror + "voices.json", #"{"\#(Self.name)": {"files": {\#(listed.joined(separator: ","))}}}"#)
  }

  @Test func itTellsItsProgressAndTheLicenceAndIsThenListed() throws {
    let result = try sandbox.speakboard("voices", "--install", Self.name.lowercased())
    #expect(result.status == 0)
    #expect(result.lines.first == "License: CC0<escape>[2J")
    #expect(result.errors.contains(" percent\n"))
    #expect(try sandbox.text("\(Self.folder)/\(Self.name).onnx") == Self.model)
    #expect(try sandbox.speakboard("voices", "piper").lines == ["\(Self.name)\tPiper, it"])
  }

  /// Each is a change to the JSON. The mirror loses the model, so that asking for it would give another error.
  @Test(
    arguments: ["text", "pinyin", "hebrew", "japanese", "new"].map { ("{\"a", #"{"phoneme_type": "\#($0)", "a"#) } + [
      ("{\"a", #"{"vowel_clusters": [["a", "ɪ"]], "a"#), ("16000", "0"), ("\"espeak\"", "\"other\""), ("^", "a"),
      ("}}", ""), ("\"it\"", "\"tlh\""),
    ])
  func oneThatCannotBeUsedIsRefusedBeforeItsModel(old: String, new: String) throws {
    try publish(configuration: Self.configuration.replacing(old, with: new))
    try sandbox.run(["rm", Self.mirror + "xx/\(Self.name).onnx"])
    let result = try sandbox.speakboard("voices", "--install", Self.name)
    #expect(result.status == 2)
    #expect(result.errors.contains(new.contains("tlh") ? "needs the language tlh" : "Speakboard cannot use"))
    #expect(try sandbox.run(["test", "-e", Self.folder]).status == 1)
  }

  @Test func oneWithNoDescriptionIsRefused() throws {
    try publish(configuration: nil)
    #expect(try sandbox.speakboard("voices", "--install", Self.name).errors.contains("Speakboard cannot use"))
  }

  @Test(arguments: ["en-us", "en-gb-x-rp", "en", "es-419", "pt-br", "cmn", "zh", "no", "nb", "fr"])
  func eachWayToNameALanguageIsAccepted(language: String) throws {
    let typed = #"{"phoneme_type": "PhonemeType.ESPEAK","# + Self.configuration.dropFirst()
    try publish(configuration: typed.replacing("\"it\"", with: "\"\(language)\""))
    #expect(try sandbox.speakboard("voices", "--install", Self.name).status == 0)
  }

  @Test func aMissingRuntimeIsToldBeforeTheDownload() throws {
    sandbox.environment["SPEAKBOARD_ONNXRUNTIME"] = "/nowhere"
    #expect(try sandbox.speakboard("voices", "--install", Self.name).errors.contains(/ONNX Runtime.*\nDownloading/))
  }

  /// Debian 13 names it in this way, and has no shorter name for it.
  @Test(.needs(NaturalVoice.runtime)) func theSystemsRuntimeIsFoundUnderAnyVersion() throws {
    let folder = try sandbox.write("lib/libonnxruntime.so.1.99", "not a library").parentFolder
    try sandbox.run(["ln", "-s", NaturalVoice.runtime, "lib/libonnxruntime.so.1.21"])
    sandbox.environment["LD_LIBRARY_PATH"] = folder + ":" + sandbox.environment["LD_LIBRARY_PATH", default: ""]
    let result = try sandbox.speakboard("voices", "--install", Self.name)
    #expect(result.status == 0)
    #expect(!result.errors.contains("ONNX"))
  }

  @Test func theSettingsMenuOffersIt() throws {
    try sandbox.speakboard("voices", "--install", Self.name)
    _ = try sandbox.heard("a.txt", keys: Keys.function(5) + "reading" + Keys.enter + Keys.enter + Keys.quit)
    #expect(try sandbox.text(".config/speakboard/settings.conf").contains("reading-voice = " + Self.name))
  }

  @Test func oneThatIsNotInstalledIsNotTakenForALanguage() throws {
    let result = try sandbox.speakboard("say", "--voice", "en_US-plain-low", "--wav", "a.wav", "moon")
    #expect(result.status == 2)
    #expect(result.errors.contains("voices --install en_US-plain-low"))
  }

  @Test(arguments: 0..<3) func aDamagedModelIsNotKept(damage: Int) throws {
    let models = ["x" + Self.model.dropFirst(), Self.model + "m", "m"]
    try sandbox.write(Self.mirror + "xx/\(Self.name).onnx", models[damage])
    let result = try sandbox.speakboard("voices", "--install", Self.name)
    #expect(result.status == 2)
    #expect(result.errors.contains("came damaged"))
    #expect(try sandbox.speakboard("voices", "piper").lines == [])
  }

  @Test(arguments: ["xx", "xx_XX-plane-low"]) func anotherNameLeadsToTheRightOne(wanted: String) throws {
    let result = try sandbox.speakboard("voices", "--install", wanted)
    #expect(result.status == 2)
    #expect(result.errors.contains(Self.name))
  }

  @Test func aMirrorThatDoesNotAnswerIsNamed() throws {
    sandbox.environment["HF_ENDPOINT"] = "file://" + sandbox.path("gone")
    #expect(try sandbox.speakboard("voices", "--install", Self.name).errors.contains("Cannot download file://"))
  }
}
