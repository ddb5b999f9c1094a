import Foundation
import SpeakboardCore

/// Forces a journal to disk soon after it changes, on another thread, so that no key waits for the disk.
final class JournalSyncer: Sendable {
  /// Seconds. The keys typed meanwhile share one sync.
  private static let delay = 0.5

  private let queue = DispatchQueue(label: "journal sync")
  private let due = Locked<JournalSlot?>(nil)
  private let failure = Locked<Refusal?>(nil)

  func schedule(_ slot: JournalSlot) {
    guard due.withLock({ exchange(&$0, with: slot) }) == nil else { return }
    queue.asyncAfter(deadline: .now() + Self.delay) { [weak self] in self?.syncWhatIsDue() }
  }

  /// Does not wait for the delay.
  func finish() { queue.sync(execute: syncWhatIsDue) }

  func takeFailure() -> Refusal? { failure.withLock { $0.take() } }

  private func syncWhatIsDue() {
    guard let slot = due.withLock({ $0.take() }) else { return }
    if fdatasync(slot.file.number) != 0 {
      let refusal = Refusal(errno: errno)
      failure.withLock { $0 = refusal }
    }
    SafeWrite.sync(BaseCopy(beside: slot).path)
    SafeWrite.sync(slot.folder)
  }
}
