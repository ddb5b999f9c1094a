import SpeakboardText

/// Says who may read, write and run a file, from a mode such as `-rw-r--r--`.
struct FileModeText {
  /// The letters that may stand at each of the three places of the owner, the group and the others.
  private static let places = ["r-", "w-", "xsS-", "r-", "w-", "xsS-", "r-", "w-", "xtT-"]
  private static let lettersEach = 3

  let rules: NumberRules

  func token(at cursor: TextCursor) -> Token? {
    let hasKind = Self.holdsPermissions(cursor.advanced(by: 1))
    guard hasKind || Self.holdsPermissions(cursor) else { return nil }
    let start = cursor.advanced(by: hasKind ? 1 : 0)
    let end = start.advanced(by: Self.places.count)
    // A plus or an at sign after the mode tells of further attributes.
    guard end.endsItem && end[0] != "-" || end[0] == "+" || end[0] == "@" else { return nil }
    let letters = start.text(Self.places.count)
    // A row of dashes is a rule, unless a count of links follows it, as in a listing.
    guard letters.contains(where: \.isLetter) || (hasKind && end.skippingBlanks[0]?.isASCIIDigit == true),
      let kind = rules.wording(hasKind ? "mode.kind.\(cursor.here)" : "mode.alone")
    else { return nil }
    let parts = [kind, Wording(joining: permissions(in: Array(letters)), with: ", ")]
    return Token(wording: Wording(joining: parts, with: " "), length: end.index - cursor.index, isSpaced: true)
  }

  private static func holdsPermissions(_ cursor: TextCursor) -> Bool {
    places.enumerated().allSatisfy { place, letters in cursor[place].map(letters.contains) == true }
  }

  /// Those who may do the same are named together, and those who may do nothing are left out.
  private func permissions(in letters: [Character]) -> [Wording] {
    let each = stride(from: 0, to: letters.count, by: Self.lettersEach).map { letters[$0..<$0 + Self.lettersEach] }
    let (owner, group, others) = (each[0], each[1], each[2])
    let holders: KeyValuePairs<String, ArraySlice<Character>> =
      switch (owner == group, group == others) {
      case (true, true): ["everyone": owner]
      case (true, false): ["owner-and-group": owner, "others": others]
      case (false, true): ["owner": owner, "rest": group]
      case (false, false): ["owner": owner, "group": group, "others": others]
      }
    let granted = holders.compactMap { holder, letters in
      let rights = Wording(joining: letters.compactMap { rules.wording("mode.right.\($0)") }, with: " ")
      return rights.isEmpty ? nil : rules.wording("mode." + holder, ["rights": rights])
    }
    return granted.isEmpty ? [rules.wording("mode.none") ?? Wording()] : granted
  }
}
