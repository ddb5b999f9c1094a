extension Array {
  /// Nil unless exactly one element matches.
  package func only(where matches: (Element) -> Bool) -> Element? {
    let found = filter(matches)
    return found.count == 1 ? found[0] : nil
  }
}
