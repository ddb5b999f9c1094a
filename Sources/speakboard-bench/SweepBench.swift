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

  static func runWords() throws {
    var whole = 0
    var broken: [String] = []
    for language in WordSweep.languages {
      let sweep = WordSweep(language: language)
      let tally = try sweep.read(sweep.words)
      guard tally.whole > 0 else { throw HarnessError("no words were found for \(language)") }
      whole += tally.whole
      broken += tally.broken.map { "\(language) \($0)" }
    }
    Report.goal(
      """
      \(whole) words that the bare engine reads whole, in \(WordSweep.languages.count) languages: \
      \(broken.count) spelt or cut.
      """,
      isMet: broken.isEmpty)
    if !broken.isEmpty { Report.line("\(broken.prefix(200))") }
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
