import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

extension Trait where Self == ConditionTrait {
  /// Skips a test whose programs or files are missing. Under `make test` it runs, and fails, instead.
  static func needs(_ names: String...) -> Self {
    let isRequired = ProcessInfo.processInfo.environment["SPEAKBOARD_RUN_ALL_TESTS"] != nil
    let isThere = names.allSatisfy { name in
      name.contains(".so") ? dlopen(name, RTLD_LAZY) != nil : access(name, F_OK) == 0 || Sandbox.has(program: name)
    }
    return .enabled(if: isRequired || isThere, "It needs \(names.joined(separator: ", ")), which make test installs.")
  }

  static var needsAudio: Self { needs(Unpacked.program("pulseaudio"), Unpacked.program("pipewire"), "parec") }
  static var needsBraille: Self { needs("lou_translate") }
  static var needsDispatcher: Self {
    needs("speech-dispatcher", "libspeechd.so.2", "/etc/speech-dispatcher/modules/flite.conf")
  }
  static var needsDisplay: Self { needs(VirtualDisplay.program, "libbrlapi.so.0.8", "lou_translate") }
  static var needsSwiftReader: Self { needs(Sandbox.speakboard.parentFolder + "/../lib/speakboard/speakboard-swift") }
  static var needsTerminal: Self { needs("libvterm.so.0") }
  static var needsKanji: Self { needs("/var/lib/mecab/dic/ipadic-utf8", "libmecab.so.2") }
  static var needsLayouts: Self { needs("/usr/share/X11/xkb", "/usr/share/X11/locale", "libxkbcommon.so.0") }
  static var needsSpelling: Self { needs("/usr/share/hunspell/en_US.dic", "libhunspell-1.7.so.0") }
}
