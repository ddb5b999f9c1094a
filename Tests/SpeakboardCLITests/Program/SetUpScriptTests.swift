import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport

/// The Makefile and its scripts, on systems that are made up of stand-in programs.
struct SetUpScriptTests {
  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    sandbox.environment["PATH"] = sandbox.path("bin") + ":/usr/bin:/bin"
  }

  func standIn(_ program: String, _ script: String) throws {
    chmod(try sandbox.write("bin/" + program, "#!/bin/sh\n\(script)\n"), 0o755)
  }

  func run(_ script: String, _ arguments: String...) throws -> Sandbox.Result {
    try sandbox.run([projectRoot + "/scripts/" + script] + arguments)
  }

  func make(_ target: String) throws -> Sandbox.Result {
    try sandbox.run(["make", "--no-print-directory", "--directory", projectRoot, target])
  }

  /// Leaves the PATH with all of this system's programs but these.
  func hide(_ programs: String...) throws {
    try sandbox.run(["sh", "-c", "mkdir all && ln -s /usr/bin/* all && cd all && rm -f \"$@\"", "sh"] + programs)
    sandbox.environment["PATH"] = sandbox.path("bin") + ":" + sandbox.path("all")
  }

  @Test(.needs("/etc/debian_version")) func aptIsAskedForThisSystemsNamesAndMayRemoveNothing() throws {
    try standIn("apt-get", "echo \"$@\" >> asked")
    try standIn("sudo", "exec \"$@\"")
    try standIn(
      "apt-cache", "printf 'Package: %s\\n' libx9 libx76 libx-dev liby2t64 z\necho 'Provides: liby2 (= 1), w'")
    let result = try run("install-packages", "dpkg", "libxN", "liby2", "gone", "w", "z")
    #expect(result.status == 0)
    #expect(result.errors.hasSuffix("does not offer here: gone\n"))
    let installing = try #require(try sandbox.text("asked").lines.first { $0.hasPrefix("install") })
    #expect(installing.contains(" --no-remove "))
    #expect(installing.hasSuffix("confold libx76 liby2t64 w z"))
  }

  @Test func withoutAptTheMissingFilesAreNamedAndMakeGoesOn() throws {
    try hide("apt-get", "pdftotext")
    try standIn("ldconfig", "echo 'libmecab.so.2 => /usr/lib/libmecab.so.2'")
    let result = try make("extras")
    #expect(result.status == 0)
    let named = result.errors.trimmed.dropLast().split(separator: ": ").last?.split(separator: ", ") ?? []
    #expect(Set(named).isSuperset(of: ["libvterm.so.0", "libicuuc.so", "pdftotext"]))
    #expect(named.filter { $0.contains(/mecab|poppler|^lib[^.]*$/) } == [])
    #expect(try run("unpack-packages", "unpacked", "xterm").status == 0)
    #expect(try run("unpack-mbrola", "mbrola").status == 0)
  }

  /// `make test` has installed them, so a file that is named is a mistake in `package-files.txt`.
  @Test(.needs("/etc/debian_version", "orca")) func eachPackageOfTheTestsIsKnownByAFile() throws {
    let rule = "files: ; @scripts/name-missing-files $(TO_TEST)"
    let result = try sandbox.run(["make", "--silent", "--directory", projectRoot, "--eval", rule, "files"])
    #expect(result.status == 0)
    #expect(result.errors == "")
  }

  @Test(arguments: [
    (nil, "none is on your PATH"), ("echo Swift version 6.0.3", "yours is 6.0.3"), ("exit 127", "yours does not run"),
  ])
  func aToolchainThatCannotBuildGetsOneSentence(swift: String?, reason: String) throws {
    try hide("swift")
    if let swift { try standIn("swift", swift) }
    for target in ["run", "build", "test"] {
      let result = try make(target)
      #expect(result.status != 0)
      #expect(result.output == "")
      let sentences = result.errors.lines.filter { !$0.isEmpty && !$0.hasPrefix("make:") }
      #expect(sentences.map { $0.contains(reason) } == [true])
    }
  }

  @Test(arguments: ["6.2", "6.2-dev", "6.10.1", "7.0"]) func aNewEnoughToolchainPasses(version: String) throws {
    try standIn("swift", "echo Swift version \(version)")
    #expect(try run("check-toolchain").status == 0)
  }

  @Test func longWorkIsNeitherSilentNorAFlood() throws {
    sandbox.environment["PROGRESS_SECONDS"] = "1"
    let waitForReport = "seq 100; until grep -q Still .output; do sleep 0.1; done"
    let result = try run("with-progress", "Starting.", "sh", "-c", waitForReport)
    #expect(result.output.wholeMatch(of: /Starting.\nStill working, after 1 second.\n(Still.*\n)*Done.\n/) != nil)
    #expect(result.errors == "")
  }

  @Test(arguments: [("a: error: b", 3), ("a:1:2: warning: b", 0)])
  func whatWentWrongIsShown(line: String, status: Int32) throws {
    let result = try run("with-progress", "Starting.", "sh", "-c", "echo '[1/2] Step'; echo \(line); exit \(status)")
    #expect(result.status == status)
    #expect(result.errors == line + "\n")
  }

  /// The program is `true`, changed to ask for a C library that does not exist yet.
  @Test func theArchiveSaysThatTheSystemIsTooOld() throws {
    try sandbox.run(["install", "-D", projectRoot + "/packaging/launcher", "bin/speakboard"])
    try sandbox.run(["install", "-D", "/usr/bin/true", "libexec/speakboard"])
    #expect(try sandbox.run(["bin/speakboard"]).status == 0)
    try sandbox.run(["sed", "-i", "s/GLIBC_2/GLIBC_9/g", "libexec/speakboard"])
    let result = try sandbox.run(["bin/speakboard"])
    #expect(result.status == 2)
    #expect(result.errors.contains("built for a newer system"))
  }
}
