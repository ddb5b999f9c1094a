import SpeakboardText

/// Finds the views that the calls of Kotlin and Java are about, as `ViewHandling.plain` spells them.
extension CodeTokens {
  /// A function that a file declares.
  struct Function {
    let name: String
    let parameters: [String]
  }

  private static let scopeFunctions: Set<String> = ["apply", "run", "let", "also"]
  /// The words that stand before a call, and never before the name in a declaration.
  private static let wordsBeforeCalls: Set<String> = ["new", "return", "else", "class", "object", "in", "by"]
  private static let controlFlow: Set<String> = ["if", "for", "while", "when", "switch", "with", "catch"]

  /// The views that a call is made on, which Kotlin's scope functions may give.
  /// An empty name stands for the class's own view.
  func receivers(ofCallAt index: Int, inside blocks: [Int]) -> [String] {
    let written = self[index - 1] == "." ? self[index - 2] : "this"
    guard written == "it" || written == "this" else { return subjects(endingAt: index - 2) }
    for block in blocks.reversed() {
      if Self.scopeFunctions.contains(self[block - 1]) { return subjects(endingAt: block - 3) }
      if written == "it", self[block - 1] == "forEach" { break }
      if self[partner(ofBracketAt: block - 1) - 1] == "with" { return [subject(endingAt: block - 2)] }
    }
    return [written == "it" ? "it" : ""]
  }

  /// The variable of the loop whose keyword is at `index`, and the views that it goes through.
  func loop(at index: Int) -> (variable: String, views: [String])? {
    if self[index] == "forEach", self[index - 1] == "." {
      let isNamed = self[index + 3] == "-" && self[index + 4] == ">"
      return (isNamed ? ViewHandling.plain(self[index + 2]) : "it", subjects(endingAt: index - 2))
    }
    guard self[index] == "for", self[index + 1] == "(" else { return nil }
    let closing = partner(ofBracketAt: index + 1)
    guard closing > index, let divider = (index..<closing).first(where: { self[$0] == "in" || self[$0] == ":" }) else {
      return nil
    }
    return (ViewHandling.plain(self[divider - 1]), subjects(endingAt: closing - 1))
  }

  /// Whether the bracket at `opening` starts a list, as in `listOf(`, `asList(` and `new int[] {`.
  func opensList(at opening: Int) -> Bool {
    if self[opening] == "{" { return self[opening - 1] == "]" || self[opening - 1] == "=" }
    return self[opening] == "(" && (self[opening - 1].hasSuffix("Of") || self[opening - 1] == "asList")
  }

  /// The id in `R.id.shut` or `binding.shut`.
  func id(endingAt index: Int) -> String? {
    let isBound = self[index - 1] == "." && self[index - 2].lowercased().hasSuffix("binding") && self[index + 1] != "("
    return (isBound ? self[index] : resource("id", endingAt: index)).map(ViewHandling.plain)
  }

  func arguments(openingAt opening: Int) -> [String] { argumentEnds(openingAt: opening).map(subject) }

  /// Nil unless a declaration has its name at `index`.
  func function(namedAt index: Int) -> Function? {
    guard isWord(at: index), self[index + 1] == "(", !Self.controlFlow.contains(self[index]) else { return nil }
    let closing = partner(ofBracketAt: index + 1)
    let inner = index + 1..<max(closing, index + 1)
    // An extension function has its receiver's type between `fun` and its name.
    if self[index - 1] == "fun" || (self[index - 1] == "." && self[index - 3] == "fun") {
      return Function(
        name: self[index], parameters: inner.filter { self[$0 + 1] == ":" }.map { ViewHandling.plain(self[$0]) })
    }
    let followsType = (isWord(at: index - 1) || self[index - 1] == ">") && line(at: index - 1) == line(at: index)
    guard followsType, !Self.wordsBeforeCalls.contains(self[index - 1]), ["{", "throws"].contains(self[closing + 1])
    else {
      return nil
    }
    return Function(name: self[index], parameters: arguments(openingAt: index + 1))
  }

  /// The views that an expression may stand for: the items of a list, the sides of a choice, or its one subject.
  private func subjects(endingAt index: Int) -> [String] {
    let opening = partner(ofBracketAt: index)
    guard opening < index else { return [subject(endingAt: index)] }
    if self[index] == "]" { return [subject(endingAt: opening - 1)] }
    if opensList(at: opening) { return arguments(openingAt: opening) }
    let isGrouping = !isWord(at: opening - 1) && self[opening - 1] != ">"
    let ids = isGrouping ? (opening..<index).compactMap(id(endingAt:)) : []
    return ids.isEmpty ? [subject(endingAt: index)] : ids
  }

  /// The id or the last name in an expression such as `binding.shut` or `findViewById(R.id.shut)`.
  private func subject(endingAt index: Int) -> String {
    guard self[index] == ")" else { return isWord(at: index) ? ViewHandling.plain(self[index]) : "" }
    let opening = min(partner(ofBracketAt: index), index)
    let id = (opening..<index).lazy.compactMap { resource("id", endingAt: $0) }.first
    if let id { return ViewHandling.plain(id) }
    let last =
      opening + 1 == index ? self[opening - 1].trimmingPrefix("get") : isWord(at: index - 1) ? self[index - 1][...] : ""
    return ViewHandling.plain(String(last))
  }

  private func argumentEnds(openingAt opening: Int) -> [Int] {
    let closing = partner(ofBracketAt: opening)
    var ends: [Int] = []
    var index = opening + 1
    while index <= closing {
      if self[index] == "," || index == closing { ends.append(index - 1) }
      index = max(partner(ofBracketAt: index), index) + 1
    }
    return ends
  }
}
