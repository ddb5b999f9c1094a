import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Runs each job on a thread of its own, so that one that was stopped and has yet to notice holds up no other.
struct JobThreads {
  /// Seconds. A job that ends so soon is waited for, and the keys around it never know.
  private static let moment = 0.05
  /// So that nobody's speech waits for it.
  private static let backgroundNiceness: Int32 = 10

  /// Signalled whenever a job ends.
  let ended: Wakeup = Wakeup()

  func start(_ job: Job, isAwaited: Bool) {
    let done = DispatchSemaphore(value: 0)
    Thread.detachNewThread { [ended] in
      // On Linux this is the thread's own.
      if !isAwaited { nice(Self.backgroundNiceness) }
      job.run()
      done.signal()
      ended.signal()
    }
    if isAwaited { _ = done.wait(timeout: .now() + Self.moment) }
  }
}
