/// What an action works with, beyond the values that are the same at every tap.
enum TapValue {
  case text(Draft)
  /// A text that may still be nil, and so is of use only before `?? ""`.
  case optionalText(Draft)
  /// The count of a text's characters from before the tap.
  case length(TextIdentity)
  /// Something that takes `insertText` or has a `text`, and that the app supplies.
  case input(TextIdentity)
  /// The selected range of an input.
  case selection(TextIdentity)
  /// A generator of haptic feedback, which can do nothing to a text.
  case haptics
}

/// Tells one of the app's texts from another.
enum TextIdentity: Hashable {
  /// The text that a keyboard extension types into.
  case documentProxy
  case stored(ObjectIdentifier)
}

/// How a text differs from what it was before the tap.
struct TextEdit: Equatable {
  var clears: Bool = false
  var removesLast: Bool = false
  var added: String = ""
}

/// One of the app's texts, or a copy of it, with what has been done to it so far.
struct Draft {
  let identity: TextIdentity
  var edit: TextEdit = TextEdit()

  func appending(_ value: Value) throws -> Draft {
    guard case .text(let text) = value else { throw Unfollowable() }
    var draft = self
    draft.edit.added += text
    return draft
  }

  func droppingLast() throws -> Draft {
    guard edit == TextEdit() else { throw Unfollowable() }
    return Draft(identity: identity, edit: TextEdit(removesLast: true))
  }
}

/// Thrown at any code whose effect is not modelled, which makes the key's effect unknown.
struct Unfollowable: Error {}

extension Value {
  var tapValue: TapValue? { if case .duringTap(let value) = self { value } else { nil } }
  var draft: Draft? { if case .text(let draft) = tapValue { draft } else { nil } }

  /// This value, or unknown if it is only a guess.
  var withoutGuess: Value {
    switch self {
    case .guess: .unknown
    case .choice(let choice) where choice.payload.hasGuess: .unknown
    case .function(.closure(_, let scope)), .function(.declared(_, let scope)): scope.isGuess ? .unknown : self
    default: self
    }
  }

  static func draft(_ draft: Draft) -> Value { .duringTap(.text(draft)) }
}
