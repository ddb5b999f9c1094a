import Foundation

/// Respells kana for the Japanese voice, which says "Japanese letter" in English at any that it has no rule for.
///
/// One scalar becomes one scalar, so that word positions hold.
enum Kana {
  private static let vowelRows: [(vowel: Unicode.Scalar, kana: String)] = [
    ("あ", "あぁかがさざただなはばぱまやゃらわゎ"), ("い", "いぃきぎしじちぢにひびぴみりゐ"), ("う", "うぅくぐすずつづぬふぶぷむゆゅるゔ"),
    ("え", "えぇけげせぜてでねへべぺめれゑ"), ("お", "おぉこごそぞとどのほぼぽもよょろを"),
  ]
  /// The small kana, each with its full size and the kana after which the voice knows it.
  private static let small: [Unicode.Scalar: (full: Unicode.Scalar, after: String)] = [
    "ぁ": ("あ", "ふ"), "ぃ": ("い", "ふてで"), "ぅ": ("う", ""), "ぇ": ("え", "ふしじち"), "ぉ": ("お", "ふ"),
    "ゃ": ("や", "きぎしじちにひびぴみ"), "ゅ": ("ゆ", "きぎしじちにひびぴみ"), "ょ": ("よ", "きぎしじちにひびぴみ"),
    "ゎ": ("わ", ""), "ゕ": ("か", ""), "ゖ": ("け", ""), "ゔ": ("ぶ", ""),
  ]
  private static let doubled = "かきくけこさしすせそたちつてとぱぴぷぺぽ"

  static func speakable(_ text: String) -> String {
    let scalars = text.unicodeScalars.map {
      (0x30A1...0x30F6).contains($0.value) ? Unicode.Scalar($0.value - 0x60) ?? $0 : $0
    }
    var result = String.UnicodeScalarView()
    for (index, scalar) in scalars.enumerated() {
      let previous = result.last ?? " "
      switch scalar {
      case "ー": result.append(vowelRows.first { $0.kana.unicodeScalars.contains(previous) }?.vowel ?? " ")
      case "ゝ", "ゞ", "ヽ", "ヾ": result.append(previous)
      case "っ" where scalars.count == 1: result.append("つ")
      case "っ":
        result.append(index + 1 < scalars.count && doubled.unicodeScalars.contains(scalars[index + 1]) ? scalar : " ")
      case "\u{3099}"..."\u{309C}", "゠", "・": result.append(" ")
      case "ヷ"..."ヺ": result.append(Array("ばびべぼ".unicodeScalars)[Int(scalar.value - 0x30F7)])
      default:
        result.append(small[scalar].map { $0.after.unicodeScalars.contains(previous) ? scalar : $0.full } ?? scalar)
      }
    }
    return String(result)
  }
}
