extension BidirectionalCollection {
  /// What is left of this collection and of another, once the start and the end that they share are taken away.
  package func differingParts(with other: Self, by areSame: (Element, Element) -> Bool)
    -> (own: SubSequence, others: SubSequence)
  {
    let head = zip(self, other).prefix(while: areSame).count
    let own = dropFirst(head)
    let others = other.dropFirst(head)
    let tail = zip(own.reversed(), others.reversed()).prefix(while: areSame).count
    return (own.dropLast(tail), others.dropLast(tail))
  }
}
