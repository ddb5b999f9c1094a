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

  /// The views that a call is made on, which Kotlin's scope functions and lists may give.
  /// An empty name stands for the class's own view.
  func receivers(ofCallAt index: Int, inside blocks: [Int]) -> [String] {
    let isOnItem = self[index - 1] == "." && self[index - 2] == "it"
    guard isOnItem,
      let block = blocks.last(where: { self[$0 - 1] == "forEach" || Self.scopeFunctions.contains(self[$0 - 1]) })
    else { return [isOnItem ? "it" : receiver(ofCallAt: index, inside: blocks)] }
    guard self[block - 1] == "forEach" else { return [subject(endingAt: block - 3)] }
    let opening = partner(ofBracketAt: block - 3)
    return self[opening - 1].hasSuffix("Of") ? arguments(openingAt: opening) : ["it"]
  }

  private func receiver(ofCallAt index: Int, inside blocks: [Int]) -> String {
    if self[index - 1] == ".", self[index - 2] != "this" {
      return subject(endingAt: index - 2)
    }
    for block in blocks.reversed() {
      if Self.scopeFunctions.contains(self[block - 1]) { return subject(endingAt: block - 3) }
      if self[partner(ofBracketAt: block - 1) - 1] == "with" { return subject(endingAt: block - 2) }
    }
    return ""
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
