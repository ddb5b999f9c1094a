import SpeakboardHarness

/// The whole sweep, in each shipped language, beside the bare engine.
enum SweepBench {
  static func run() throws {
    let (emoji, samples) = (try Sweep.emoji(), try Sweep.blockSamples(each: 8))
    for locale in Sweep.locales {
      let sweep = Sweep(locale: locale)
      for (name, labels) in [
        ("ASCII", Sweep.ascii), ("emoji", emoji), ("keys", sweep.keys), ("block samples", samples),
      ] {
        let (ours, bare) = (sweep.speak(labels), sweep.speakBare(labels))
        let faults = ours.silent + ours.crashed + ours.hexadecimal
        Report.goal(
          "\(locale), \(labels.count) \(name): \(ours.silent.count) silent, \(ours.crashed.count) crashed, \(ours.hexadecimal.count) in hexadecimal. Bare engine: \(bare.silent.count) silent, \(bare.crashed.count) crashed.",
          isMet: faults.isEmpty)
        if !faults.isEmpty { Report.line("\(faults.prefix(20))") }
      }
      let (ours, bare) = (try sweep.alikeSymbols(), try sweep.alikeSymbols(isBare: true))
      Report.goal(
        "\(locale), ASCII symbols and digits that sound like another: \(ours.joined().count). Bare engine: \(bare.joined().count).",
        isMet: ours.isEmpty)
      if !ours.isEmpty { Report.line("\(ours)") }
    }
  }
}
