import SpeakboardKeyboards

/// Counts each keyboard and each control in source once, though one view is often a part of another.
package enum Inventory {
  /// A control is judged where it is used, so a part keeps only the controls that none of its hosts has met.
  /// A view that holds a whole keyboard becomes a screen.
  package static func withoutDuplicates(_ all: [Keyboard]) -> [Keyboard] {
    var hostsByPart: [String: [Int]] = [:]
    for (index, host) in all.enumerated() {
      for part in host.origin.partNames { hostsByPart[part, default: []].append(index) }
    }
    var result: [Keyboard?] = all
    var hostsOfKeyboards: [Int] = []
    for (index, part) in all.enumerated() {
      guard let name = part.origin.sourceName, let named = hostsByPart[name] else { continue }
      // Two types may hold each other.
      let indices = named.filter { !part.origin.partNames.contains(all[$0].origin.sourceName ?? "") }
      let hosts = indices.filter { holds(all[$0], part) }
      guard !hosts.isEmpty else { continue }
      if standsAlone(part, among: hosts.map { all[$0] }) {
        // A keyboard that can be read keeps its kind, even if a part of it cannot be.
        hostsOfKeyboards += hosts.filter { all[$0].origin.kind == .unread || isWhole(part, in: all[$0]) }
      } else {
        result[index] = remainder(of: part, after: hosts.map { all[$0] })
      }
    }
    for host in hostsOfKeyboards { result[host]?.origin.kind = .screen }
    return result.compactMap { $0 }
  }

  /// A matching name is not enough to make a host, since two apps in one folder may each have a type of that name.
  private static func holds(_ host: Keyboard, _ part: Keyboard) -> Bool {
    if host.origin.coveredPartNames.contains(part.origin.sourceName ?? "") { return true }
    return part.origin.kind == .unread || !host.origin.judgedControls.isDisjoint(with: part.origin.judgedControls)
  }

  private static func standsAlone(_ part: Keyboard, among hosts: [Keyboard]) -> Bool {
    switch part.origin.kind {
    case .screen: return false
    case .unread: return !hosts.contains { $0.origin.readPartNames.contains(part.origin.sourceName ?? "") }
    case .keyboard:
      if hosts.allSatisfy({ isWhole(part, in: $0) }) { return true }
      return hosts.allSatisfy { $0.origin.kind == .screen && !isNamed(part, by: $0) }
    }
  }

  /// What is left of a part for itself to answer for. Nil if that is nothing.
  private static func remainder(of part: Keyboard, after hosts: [Keyboard]) -> Keyboard? {
    func isLeft(_ key: Key?) -> Bool {
      guard let key, !key.isPassive, let definition = key.origin.definition else { return false }
      // A host may have met another use of the same reusable control.
      return !hosts.contains { $0.origin.judgedControls.isSuperset(of: [definition, key.origin.use ?? definition]) }
    }
    // Where every use is named or hidden as a whole, only what the part presents may still be heard as it is.
    let isCovered = hosts.allSatisfy { $0.origin.coveredPartNames.contains(part.origin.sourceName ?? "") }
    func judged(_ key: Key?) -> Key? {
      guard var key, isLeft(key) else { return nil }
      guard isCovered else { return key }
      // A picture that only takes taps is no element of its own inside a button.
      if !key.accessibilityTraits.contains(.button) { return nil }
      if key.origin.certainty == .certain { key.origin.certainty = .likely }
      return key
    }
    var rest = part
    rest.origin.kind = .screen
    rest.origin.hiddenKeys = part.origin.hiddenKeys.compactMap(judged)
    rest.layers[0].rows = part.rows.map { $0.compactMap(judged) }.filter { !$0.isEmpty }
    return rest.keys.isEmpty && rest.origin.hiddenKeys.isEmpty ? nil : rest
  }

  /// Whether `part` is a keyboard by itself: it has most of the host's keys, and does not need the host to name them.
  private static func isWhole(_ part: Keyboard, in host: Keyboard) -> Bool {
    guard part.origin.kind == .keyboard, !isNamed(part, by: host) else { return false }
    let own = knownKeyCount(of: part)
    let isBetterKnownThere = own < part.keys.count(where: { !$0.isPassive }) || !part.origin.gaps.isEmpty
    let hosts = knownKeyCount(of: host)
    return isBetterKnownThere ? own >= hosts : own * 2 > hosts
  }

  private static func isNamed(_ part: Keyboard, by host: Keyboard) -> Bool {
    blankCount(of: host) < blankCount(of: part)
  }

  private static func blankCount(of keyboard: Keyboard) -> Int {
    (keyboard.keys + keyboard.origin.hiddenKeys).count {
      !$0.isPassive && ($0.label.isEmpty || $0.origin.imageName == .asset)
    }
  }

  private static func knownKeyCount(of keyboard: Keyboard) -> Int {
    keyboard.keys.count { !$0.isPassive && $0.origin.certainty != .unknown }
  }
}
