import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem

/// Auditing a whole app, against only parsing it. `SPEAKBOARD_APP` may name the folder of a real app to measure too.
struct AppBench {
  private static let mostMegabytes = 1000

  let sandbox: Sandbox

  func run() throws {
    for (name, text) in SampleApp.files { try sandbox.write("app/" + name, text) }
    let summary = try sandbox.speakboard("audit", "app", "--disable", "missing-key-trait").lines.last ?? ""
    guard summary.hasPrefix("\(SampleApp.faultCount) errors and 0 warnings in 1 keyboard") else {
      throw HarnessError("the app's faults were not found: \(summary)")
    }
    try measure(folder: sandbox.path("app"), called: "a generated app")
    if let folder = ProcessInfo.processInfo.environment["SPEAKBOARD_APP"] {
      try measure(folder: folder.absolutePath, called: folder.fileName)
    }
  }

  private func measure(folder: String, called name: String) throws {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.fileExtension == "swift" }
    let parser = [Unpacked.root.parentFolder + "/bare/bare-parse"] + paths.map { $0.path(from: folder) }
    var ours: [Double] = []
    var theirs: [Double] = []
    for _ in 0..<3 {
      ours.append(try seconds { _ = try sandbox.start([Sandbox.speakboard, "audit", folder]).wait() })
      theirs.append(
        try seconds { guard try sandbox.start(parser).wait() == 0 else { throw HarnessError("parsing failed") } })
    }
    let measure = "Auditing \(name) of \(paths.count) Swift files"
    Report.ratio(measure + ", median", ours.median, to: "SwiftSyntax", theirs.median, goal: 2)
    let megabytes = try peakKilobytes(auditing: folder) / 1000
    Report.goal(
      "\(measure): \(megabytes) MB at most, goal \(Self.mostMegabytes).", isMet: megabytes < Self.mostMegabytes)
  }

  /// The sum of the peaks of the command and of the programs that it starts, in a run that is not timed.
  private func peakKilobytes(auditing folder: String) throws -> Int {
    let child = try sandbox.start([Sandbox.speakboard, "audit", folder])
    var peaks: [String: Int] = [:]
    while child.wait(isBlocking: false) == nil {
      for process in "/proc".folderContents ?? [] {
        let status = pid_t(process).map(PseudoTerminal.status) ?? [:]
        guard [process, status["PPid"]].contains(String(child.id)), let peak = status["VmHWM"] else { continue }
        peaks[process] = Int(peak)
      }
      usleep(10_000)
    }
    return peaks.values.reduce(0, +)
  }
}
