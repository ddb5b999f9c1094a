import SpeakboardSpeech

/// What a recording of some speech should come to, going by the engine's own samples.
///
/// Those vary by about a pitch period from one time to the next, so each measure is a range.
package struct ExpectedSound {
  /// Seconds from the first sound to the last.
  package let span: ClosedRange<Double>
  /// Seconds of the longest silence inside it.
  private let longestPause: Double

  package init(_ syntheses: [[Int16]]) {
    let recordings = syntheses.map(Self.recording)
    let spans = recordings.map(\.span)
    span = (spans.min() ?? 0)...(spans.max() ?? 0)
    longestPause = recordings.map(\.longestPause).max() ?? 0
  }

  /// The loud fragments that a perfect sound system would make of these samples.
  package static func recording(of samples: [Int16]) -> [AudioServer.Fragment] {
    samples.indices.filter { samples[$0].magnitude > AudioServer.loudness }.map { index in
      let position = Double(index) / Double(Sound.sampleRate)
      return AudioServer.Fragment(time: position, position: position, isLoud: true)
    }
  }

  /// A gap makes it last longer.
  package func secondsAdded(to heard: [AudioServer.Fragment]) -> Double { max(heard.span - span.upperBound, 0) }

  /// What was cut from it, or else fell silent in the middle.
  package func secondsMissing(from heard: [AudioServer.Fragment]) -> Double {
    max(span.lowerBound - heard.span, heard.longestPause - longestPause, 0)
  }
}
