import SpeakboardHarness
import SpeakboardSystem

/// Auditing and checking thousands of files.
struct CheckBench {
  let sandbox: Sandbox

  func run() throws {
    try runAudits()
    try AppBench(sandbox: sandbox).run()
    try runScripts()
  }

  private func runAudits() throws {
    let keyboards = try (0..<1000).map { try sandbox.write("keyboards/\($0).xib", Self.numberPad(number: $0)) }
    var ours: [Double] = []
    var theirs: [Double] = []
    for _ in 0..<5 {
      ours.append(try time([Sandbox.speakboard, "audit", "keyboards"]))
      theirs.append(try time(["xmllint", "--noout"] + keyboards))
    }
    Report.ratio("Auditing 1,000 keyboards, median", ours.median, to: "xmllint", theirs.median, goal: 3)
  }

  private func runScripts() throws {
    let scripts = try (0..<1000).map { number in
      try sandbox.write(
        "scripts/\(number).speak",
        "locale de_DE\nkeyboard decimal\ntap 7\n> 7\ntap ,\n> Komma\ntype \(number)\ntext 7,\(number)\n")
    }
    var launches = 0.0
    for script in scripts.prefix(100) {
      launches += try time([Sandbox.speakboard, "check", script])
    }
    let oneRun = try time([Sandbox.speakboard, "check", "scripts"])
    Report.ratio("One run of 1,000 scripts", oneRun, to: "100 launches", launches, goal: 1)
  }

  private func time(_ arguments: [String]) throws -> Double {
    try seconds {
      guard try sandbox.start(arguments).wait() == 0 else { throw HarnessError("\(arguments.prefix(3)) failed") }
    }
  }

  /// Twelve buttons, with the constraints, fonts and colours that make up most of a real file.
  private static func numberPad(number: Int) -> String {
    let buttons = ["1", "2", "3", "4", "5", "6", "7", "8", "9", ".", "0", "Delete"].enumerated().map { index, title in
      """
          <button opaque="NO" contentMode="scaleToFill" contentHorizontalAlignment="center" \
      contentVerticalAlignment="center" buttonType="roundedRect" translatesAutoresizingMaskIntoConstraints="NO" id="k\(number)-\(index)">
            <rect key="frame" x="\(index % 3 * 100)" y="\(index / 3 * 54)" width="100" height="54"/>
            <color key="backgroundColor" red="0.93" green="0.93" blue="0.95" alpha="1" colorSpace="custom" customColorSpace="sRGB"/>
            <constraints>
              <constraint firstAttribute="height" constant="54" id="h-\(index)"/>
              <constraint firstAttribute="width" secondItem="k\(number)-0" secondAttribute="width" id="w-\(index)"/>
            </constraints>
            <fontDescription key="fontDescription" type="system" pointSize="24"/>
            <state key="normal" title="\(title)">
              <color key="titleColor" white="0.0" alpha="1" colorSpace="calibratedWhite"/>
            </state>
            <connections>
              <action selector="keyPressed:" destination="-1" eventType="touchUpInside" id="a-\(index)"/>
            </connections>
          </button>
      """
    }
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" version="3.0" useAutolayout="YES"><objects>
        <view contentMode="scaleToFill" id="pad"><rect key="frame" x="0" y="0" width="300" height="216"/><subviews>
      \(buttons.joined(separator: "\n"))
        </subviews></view>
      </objects></document>
      """
  }
}
