import SpeakboardCore

/// Keeps reading on in step with the voice or, where there is none, with the printing.
enum ReadingPace {
  /// One long line is printed whole. Reading on waits for a key after each piece.
  static func isPrintingLongLine(in driver: UserDriver) -> Bool {
    driver.session.presentation.reading == .longLine && !driver.outputs.announcer.isAudible
  }

  static func printMoreOfLine(in driver: inout UserDriver) {
    guard isPrintingLongLine(in: driver) else { return }
    driver.feed { session in
      let response = session.reading(.more)
      return response.utterances.isEmpty ? session.reading(.finished) : response
    }
  }

  static func hearSpeaker(in driver: inout UserDriver) {
    for notice in driver.outputs.announcer.takeNotices() {
      let isReading = driver.session.presentation.reading != nil && driver.outputs.announcer.isAudible
      switch notice {
      case .runningLow where isReading: driver.feed { $0.reading(.more) }
      case .finished where isReading && !driver.outputs.hasUnspoken: driver.feed { $0.reading(.finished) }
      case .reachedWord(let offset) where isReading && driver.outputs.followsWords:
        driver.feed { $0.reading(.heard(offset)) }
      case .noAudio:
        driver.feed { $0.reading(.abandon) }
        driver.outputs.print(driver.session.presentation.narrator.utterance(.phrase(.noAudio)))
      case .tookOver(let words):
        driver.outputs.print(driver.session.presentation.narrator.utterance(words))
      default: break
      }
    }
  }
}
