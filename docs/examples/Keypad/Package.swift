// swift-tools-version: 6.2
import PackageDescription

// Write the git URL of your copy of Speakboard here.
let speakboardURL = Context.environment["SPEAKBOARD_URL"] ?? ""

let package = Package(
  name: "Keypad",
  platforms: [.macOS(.v15), .iOS(.v18)],
  dependencies: [.package(url: speakboardURL, branch: "main")],
  targets: [
    .testTarget(
      name: "KeypadTests",
      dependencies: [
        .product(name: "SpeakboardTesting", package: "speakboard"),
        .product(name: "SpeakboardAssertions", package: "speakboard"),
      ])
  ]
)
