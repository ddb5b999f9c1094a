/// A colour as it would look in xterm on a dark screen. The user's own palette is unknown, and only differences matter.
struct Shade {
  static let standardGround: Shade = Shade(levels: .zero)
  static let standardInk: Shade = Shade(levels: SIMD3(repeating: 0.8))

  private static let cubeStart: UInt8 = 16
  private static let greysStart: UInt8 = 232

  /// Red, green and blue, each from 0 to 1.
  private let levels: SIMD3<Double>

  var brightness: Double { (levels * SIMD3(0.3, 0.6, 0.1)).sum() }
  var saturation: Double { levels.max() - levels.min() }
  var isRed: Bool { levels.x > 1.6 * max(levels.y, levels.z) && saturation > 0.3 }
  var isGreen: Bool { levels.y > 1.3 * max(levels.x, levels.z) && saturation > 0.3 }

  init(_ colour: Pen.Colour, standard: Shade) {
    switch colour {
    case .standard: self = standard
    case .indexed(let index): levels = Self.levels(ofIndex: index)
    case .exact(let red, let green, let blue): levels = SIMD3<Double>(SIMD3(red, green, blue)) / 255
    }
  }

  private init(levels: SIMD3<Double>) {
    self.levels = levels
  }

  /// From 0 for the same colour to 1.
  func distance(to other: Shade) -> Double { max((levels - other.levels).max(), (other.levels - levels).max()) }

  private static func levels(ofIndex index: UInt8) -> SIMD3<Double> {
    if index >= greysStart { return SIMD3(repeating: Double(index - greysStart) * 10 + 8) / 255 }
    if index >= cubeStart {
      let steps = SIMD3<Double>(SIMD3(repeating: index - cubeStart) / SIMD3(36, 6, 1) % 6)
      return (steps * 40 + 55).replacing(with: 0, where: steps .== 0) / 255
    }
    // Of the first sixteen, the low bits are red, green and blue, and the fourth makes the colour bright.
    let primaries = SIMD3<Double>(SIMD3(repeating: index) &>> SIMD3(0, 1, 2) & 1)
    if index == 8 { return SIMD3(repeating: 0.5) }
    return index > 8 ? primaries : primaries * 0.8
  }
}
