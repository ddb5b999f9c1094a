import SpeakboardCore

/// The clauses that go to speech-dispatcher as one message: a lone letter, or up to a sentence in one language.
///
/// Clauses are joined, since other engines phrase a whole sentence better. But the server's espeak-ng module has the
/// faults of our own engine, so a passage is never longer than one clause may be.
struct Passage: Sendable {
  private struct Part {
    var clause: PlannedClause
    /// Its scalar offset in the passage's text.
    var start: Int = 0
    /// Frames of silence after it.
    var pause: Int = 0
  }

  /// Never empty.
  private var parts: [Part]

  /// The first clause's, which has the language, rate, pitch and volume of them all.
  var request: SpeechRequest { parts[0].clause.request }
  var text: String { parts.map(\.clause.request.text).joined(separator: " ") }
  /// Frames of silence after it.
  var pause: Int { parts[parts.count - 1].pause }

  var anchors: [SpeechRun.Anchor] {
    parts.flatMap { part in
      part.clause.anchors.map { SpeechRun.Anchor(scalar: part.start + max($0.scalar, 0), source: $0.source) }
    }
  }

  /// The letter, if the passage is one that has to be named. A syllable or an ideograph is its own name.
  var letter: Unicode.Scalar? {
    guard parts[0].clause.isIsolated, let first = text.first, first.isLetter else { return nil }
    guard first.unicodeScalars.count == 1, !text.dropFirst().contains(where: \.isWordPart) else { return nil }
    guard first.isASCII || ![.kana, .hangul, .han].contains(Script.of(first)) else { return nil }
    return first.unicodeScalars.first
  }

  /// The same steps, with passages in place of all the clauses that no natural voice reads.
  static func gather(_ steps: [SpeechStep]) -> [SpeechStep] {
    var gathered: [SpeechStep] = []
    for step in steps {
      if case .passage(var passage) = gathered.last, passage.absorb(step) {
        gathered[gathered.count - 1] = .passage(passage)
      } else if case .clause(let clause) = step, clause.request.naturalUse == .none {
        gathered.append(.passage(Passage(parts: [Part(clause: clause)])))
      } else {
        gathered.append(step)
      }
    }
    return gathered
  }

  /// The steps by which our own engine says the passage, from the scalar at `offset` on.
  func ownSteps(from offset: Int = 0) -> [SpeechStep] {
    let first = parts.lastIndex { $0.start <= offset } ?? 0
    return parts[first...].flatMap { part -> [SpeechStep] in
      [.clause(part.clause.dropping(scalars: max(offset - part.start, 0))), .pause(frames: part.pause)]
    }
  }

  /// Returns false if the step cannot be a part of this passage.
  private mutating func absorb(_ step: SpeechStep) -> Bool {
    switch step {
    case .pause(let frames):
      parts[parts.count - 1].pause += frames
    case .clause(let clause) where canContinue(with: clause):
      parts.append(Part(clause: clause, start: text.unicodeScalars.count + 1))
    default:
      return false
    }
    return true
  }

  private func canContinue(with next: PlannedClause) -> Bool {
    var sameText = next.request
    sameText.text = request.text
    guard sameText == request, !parts[0].clause.isIsolated, !next.isIsolated else { return false }
    guard text.last.map(Marks.sentenceEnd.contains) != true else { return false }
    return EspeakClauseSplitter.cost(of: text + next.request.text) <= EspeakClauseSplitter.clauseBudget
  }
}

extension PlannedClause {
  fileprivate func dropping(scalars count: Int) -> PlannedClause {
    guard count > 0 else { return self }
    var rest = self
    rest.request.text = String(request.text.unicodeScalars.dropFirst(count))
    rest.anchors = anchors.filter { $0.scalar >= count }.map { .init(scalar: $0.scalar - count, source: $0.source) }
    return rest
  }
}
