/// From best to worst, so that `max` combines two.
enum ExitStatus: Int32, Comparable {
  case success = 0
  /// A failed check, an audit error or a cancelled prompt.
  case failure = 1
  /// Bad usage, or input that cannot be read.
  case badInput = 2

  static func < (left: ExitStatus, right: ExitStatus) -> Bool { left.rawValue < right.rawValue }
}
