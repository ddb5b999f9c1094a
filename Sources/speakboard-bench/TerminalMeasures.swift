import Foundation
import SpeakboardHarness
import SpeakboardSystem

extension PseudoTerminal {
  /// The most resident memory of the program and of its children, added together.
  var peakMegabytes: Int {
    var kilobytes = 0
    for process in [child.id] + children {
      if let peak = Self.status(of: process)["VmHWM"] { kilobytes += Int(peak) ?? 0 }
    }
    return kilobytes * 1024 / 1_000_000
  }

  /// How often the threads of the program and of its children have slept so far.
  func wakings() throws -> Int {
    var total = 0
    for process in [child.id] + children {
      let tasks = try FileManager.default.contentsOfDirectory(atPath: "/proc/\(process)/task")
      for thread in tasks.compactMap({ pid_t($0) }) {
        guard let switches = Self.status(of: thread)["voluntary_ctxt_switches"] else { continue }
        total += Int(switches) ?? 0
      }
    }
    return total
  }

  /// From a key, sent after a rest, to its printed announcement.
  func seconds(from key: String, to announcement: String) throws -> Double {
    Thread.sleep(forTimeInterval: 0.05)
    skip()
    let start = uptime()
    try send(key, expecting: announcement)
    return uptime() - start
  }
}
