import SpeakboardText

/// Says who may read, write and run a file, from a mode such as `-rw-r--r--`.
struct FileModeText {
  /// The letters that may stand at each of the three places of the owner, the group and the others.
  private static let places = ["r-", "w-", "xsS-", "r-", "w-", "xsS-", "r-", "w-", "xtT-"]
  private static let holders = ["owner", "group", "others"]
  private static let rights = ["read", "write", "run"]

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

  /// Each right is said once, with all who have it, as in "all read, owner write".
  private func permissions(in letters: [Character]) -> [Wording] {
    var grants: [(holders: [String], rights: [String])] = []
    for (offset, right) in Self.rights.enumerated() {
      let holders = Self.holders.enumerated().filter { index, _ in
        let letter = letters[index * Self.rights.count + offset]
        // A capital S or T is a special bit without the right to run.
        return letter.isLowercase
      }.map(\.element)
      if let same = grants.firstIndex(where: { $0.holders == holders }) {
        grants[same].rights.append(right)
      } else if !holders.isEmpty {
        grants.append((holders, [right]))
      }
    }
    let granted = grants.map { holders, rights in words(for: (holders == Self.holders ? ["all"] : holders) + rights) }
    let special = Self.holders.enumerated().filter { !"x-".contains(letters[($0.offset + 1) * Self.rights.count - 1]) }
    return (granted.isEmpty ? [words(for: ["none"])] : granted) + special.map { words(for: ["special." + $0.element]) }
  }

  private func words(for keys: [String]) -> Wording {
    Wording(joining: keys.compactMap { rules.wording("mode." + $0) }, with: " ")
  }
}
