import Foundation
import SpeakboardCore

/// Lines that other people wrote, from the packages that `make test-tools` installs.
package enum RealLines: String, CaseIterable, Sendable {
  case code, configuration, diff, terminal, prose

  package static let manual: String = Unpacked.root + "/usr/share/doc/debian-policy/policy.txt.gz"
  private static let lengths = 8...120

  private static let programs = """
    cat /usr/include/espeak-ng/*.h /usr/bin/ldd /usr/bin/zgrep \
    $(python3 -c 'import argparse, ftplib, tarfile; print(argparse.__file__, ftplib.__file__, tarfile.__file__)')
    """

  var syntax: Syntax {
    switch self {
    case .code: .of(TextBuffer(""), named: "a.c")
    case .configuration: .of(TextBuffer(""), named: "a.conf")
    case .diff: .of(TextBuffer(""), named: "a.diff")
    case .terminal: .terminal
    case .prose: .of(TextBuffer(""), named: "a.txt")
    }
  }

  private var command: String {
    switch self {
    case .code: Self.programs
    case .configuration:
      "cd '\(Unpacked.root)'; cat usr/share/pipewire/*.conf etc/pulse/*.* etc/brltty.conf | grep -v '^[[:space:]]*#'"
    case .diff: "\(Self.programs) | sed 's/^/+/'"
    case .terminal:
      """
      ls -lgo /usr/share/unicode/*.txt; ls -lgo --time-style=long-iso /usr/share/unicode/emoji/; git --help; ls --help
      curl --help all; grep -n 'define' /usr/include/espeak-ng/*.h; espeak-ng --voices; sha256sum /usr/share/unicode/B*
      python3 -c 'import json; json.loads("[1,")' 2>&1; python3 -c 'import pprint, stat; pprint.pp(vars(stat))' | grep S_
      """
    case .prose: "zcat '\(Self.manual)'"
    }
  }

  /// Each once, in their order.
  func lines(in sandbox: Sandbox) throws -> [String] {
    var seen: Set<String> = []
    let printed = try sandbox.run(["sh", "-c", command]).lines
    return printed.filter { Self.lengths.contains($0.count) && seen.insert($0).inserted }
  }
}
