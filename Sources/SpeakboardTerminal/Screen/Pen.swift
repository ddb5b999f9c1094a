/// How a cell is drawn.
package struct Pen: Hashable, Sendable {
  package enum Colour: Hashable, Sendable {
    case standard
    case indexed(UInt8)
    case exact(red: UInt8, green: UInt8, blue: UInt8)
  }

  /// What fills a cell behind its character.
  struct Ground: Hashable {
    var colour: Colour
    var isReversed: Bool

    var shade: Shade { Shade(colour, standard: isReversed ? .standardInk : .standardGround) }
  }

  package var foreground: Colour = .standard
  package var background: Colour = .standard
  package var isReversed: Bool = false
  package var isBold: Bool = false
  package var isFaint: Bool = false
  package var isUnderlined: Bool = false
  package var isOverlined: Bool = false
  package var isItalic: Bool = false
  package var isBlinking: Bool = false
  package var isBlinkingRapidly: Bool = false
  package var isStruck: Bool = false

  var ground: Ground { Ground(colour: isReversed ? foreground : background, isReversed: isReversed) }
  /// The colour of the character itself.
  var ink: Shade {
    isReversed ? Shade(background, standard: .standardGround) : Shade(foreground, standard: .standardInk)
  }

  package init() {}
}
