import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardCLI
@testable import SpeakboardSession
@testable import SpeakboardSystem

/// Whatever is typed, whatever other programs do, and however it ends, the last text that was heard can be had back.
struct LastTextTests {
  /// The editor as the program runs it, with real files, and with jobs that end only when the test lets them.
  struct Editor {
    var driver: Driver<JobListener, UserFiles>
    var paths: [DocumentID: String] = [:]
    var time = 0.0

    init(_ files: [String], in home: Home) throws {
      let context = try Context(Arguments(["--no-speech"]), variables: home.sandbox.environment)
      var store = context.makeFiles(isLive: true)
      var openings: [DocumentOpening] = []
      for path in files {
        guard case .new(let opening) = try store.open(path, isForReading: false, progress: JobProgress()) else {
          continue
        }
        openings.append(opening)
        paths[opening.id] = path
      }
      var listener = JobListener()
      listener.conditions.isLive = true
      var environment = systemEnvironment()
      environment.settings.keyMap.bind(Keystroke(.function(20)), to: .restore)
      let session = Session(editing: openings[0], others: Array(openings.dropFirst()), environment: environment)
      driver = Driver(session, outputs: listener, files: store)
      driver.feed { $0.start() }
    }

    var texts: [String: String] {
      Dictionary(
        uniqueKeysWithValues: driver.session.documents.compactMap { id, text in paths[id].map { ($0, text.text) } })
    }

    mutating func press(_ names: String) {
      let keys = names.split(separator: " ").map { Keystroke(named: String($0)) }
      #expect(!keys.contains(nil))
      for case let key? in keys where driver.ending == nil {
        time += 1
        driver.handle(key, at: time)
        driver.feed { $0.endTyping() }
        driver.lookAtDisk()
        serveAlarm()
      }
    }

    mutating func finishJobs() {
      while !driver.outputs.jobs.isEmpty {
        driver.outputs.jobs.removeFirst().run()
        driver.advance(to: time)
        driver.lookAtDisk()
      }
      serveAlarm()
    }

    mutating func serveAlarm() {
      if driver.files?.alarm.descriptor?.isReadable() == true { driver.files?.answerAlarm() }
    }
  }

  static let keys = [
    "a", "b", "space", "enter", "backspace", "ctrl+z", "ctrl+y", "ctrl+a c", "alt+v", "ctrl+s", "y", "n", "escape",
    "ctrl+f a enter", "alt+shift+c", "alt+shift+r", "alt+q", "f20",
  ]
  static let endings = ["ctrl+q y y y y y y", "ctrl+q n n n", "ctrl+q y n n n", "alt+shift+q", "hang-up", "kill"]

  /// All that a user can reach by opening the file again, saying yes to any question, and restoring.
  func recoverable(_ path: String, in home: Home) throws -> [String] {
    var editor = try Editor([path], in: home)
    var texts = Array(editor.texts.values)
    if editor.driver.session.presentation.prompt != nil { editor.press("y") }
    editor.finishJobs()
    for _ in 0..<20 {
      texts += editor.texts.values
      editor.press("f20")
      editor.finishJobs()
    }
    return texts
  }

  /// Returns each file's last text, and whether the user was asked whether to save.
  func live(on files: [String], in home: Home, random: inout SeededRandom) throws -> ([String: String], Bool) {
    var editor = try Editor(files, in: home)
    var last = editor.texts
    func change(_ step: Int) throws {
      // The file of a document that has been closed is no longer the editor's to keep.
      let path = random.pick(editor.texts.keys.sorted())
      if Bool.random(using: &random) {
        unlink(path)
      } else {
        try Data("theirs \(step)".utf8).write(to: URL(filePath: path), options: random.pick([[], .atomic]))
      }
      editor.serveAlarm()
    }
    for step in 0..<Int.random(in: 0...25, using: &random) where editor.driver.ending == nil {
      switch Int.random(in: 0..<10, using: &random) {
      case 0: try change(step)
      case 1...4: editor.finishJobs()
      default:
        // A key at a time, so that a document is seen as it was just before it was closed.
        if editor.driver.isBusy, Bool.random(using: &random) { editor.press("escape") }
        editor.finishJobs()
        last.merge(editor.texts) { $1 }
        editor.press(random.pick(Self.keys))
      }
      last.merge(editor.texts) { $1 }
    }
    let ending = random.pick(Self.endings)
    switch ending {
    case "kill": if editor.driver.files == nil { editor.finishJobs() }
    case "hang-up": break
    default:
      for key in ["escape"] + ending.split(separator: " ").map(String.init) {
        editor.finishJobs()
        last.merge(editor.texts) { $1 }
        editor.press(key)
      }
      editor.finishJobs()
    }
    if ending != "kill" {
      editor.driver.settle()
      let ended = editor.driver
      _ = editor.driver.files?.closeAll(of: ended.session, isChosen: ended.ending != nil)
    }
    let wasAsked = editor.driver.outputs.heard.contains { $0.text.hasPrefix("Save before") }
    return (last.merging(editor.texts) { $1 }, wasAsked)
  }

  @Test(arguments: 1...6) func theLastTextIsOnDiskAskedAboutOrRecoverable(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    for round in 0..<40 {
      let home = try Home()
      let files = [home.sandbox.path("a.txt"), home.sandbox.path("b.txt"), home.memory + "/private.txt"]
      for path in files { try Data("first \(path.fileName)\n".utf8).write(to: URL(filePath: path)) }
      let (texts, wasAsked) = try live(on: files, in: home, random: &random)
      for (path, text) in texts where !text.isEmpty && !(wasAsked && path == files[2]) {
        #expect(try recoverable(path, in: home).contains(text), "round \(round), \(path.fileName)")
      }
    }
  }
}
