import SpeakboardHarness

/// The whole sweep, in each shipped language, beside the bare engine.
enum SweepBench {
  static func run() throws {
    let emoji = try Sweep.emoji()
    let blockSamples = try Sweep.blockSamples(each: 8)
    for locale in Sweep.locales {
      let sweep = Sweep(locale: locale)
      speak(Sweep.ascii, named: "ASCII", with: sweep, in: locale)
      speak(emoji, named: "emoji", with: sweep, in: locale)
      speak(sweep.keys, named: "keys", with: sweep, in: locale)
      speak(blockSamples, named: "block samples", with: sweep, in: locale)
      try compareSymbols(with: sweep, in: locale)
    }
  }

  private static func speak(_ labels: [String], named name: String, with sweep: Sweep, in locale: String) {
    let ours = sweep.speak(labels)
    let bare = sweep.speakBare(labels)
    let faults = ours.silent + ours.crashed + ours.hexadecimal
    Report.goal(
      """
      \(locale), \(labels.count) \(name): \
      \(ours.silent.count) silent, \(ours.crashed.count) crashed, \(ours.hexadecimal.count) in hexadecimal. \
      Bare engine: \(bare.silent.count) silent, \(bare.crashed.count) crashed.
      """,
      isMet: faults.isEmpty)
    if !faults.isEmpty { Report.line("\(faults.prefix(20))") }
  }

  private static func compareSymbols(with sweep: Sweep, in locale: String) throws {
    let ours = try sweep.alikeSymbols()
    let bare = try sweep.alikeSymbols(isBare: true)
    Report.goal(
      """
      \(locale), ASCII symbols and digits that sound like another: \(ours.joined().count). \
      Bare engine: \(bare.joined().count).
      """,
      isMet: ours.isEmpty)
    if !ours.isEmpty { Report.line("\(ours)") }
  }
}
