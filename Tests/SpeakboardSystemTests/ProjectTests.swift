import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import SpeakboardSystem

/// A project in the folder `p` of a sandbox.
private struct SampleProject {
  let sandbox: Sandbox
  var projects: SystemProjects
  var scope: ProjectScope

  init(_ files: [String: String], isRepository: Bool = true, programs: [String]? = nil) throws {
    sandbox = try Sandbox()
    for (name, text) in files { try sandbox.write("p/" + name, text) }
    if isRepository { try sandbox.run(["git", "init", "-q", "p"]) }
    var variables = sandbox.environment
    if let programs {
      variables["PATH"] = try sandbox.write("bin/none", "").parentFolder
      for name in programs {
        let program = try #require(InstalledProgram(name, variables: sandbox.environment))
        try FileManager.default.createSymbolicLink(
          atPath: sandbox.path("bin/" + name), withDestinationPath: program.path)
      }
    }
    projects = SystemProjects(variables: variables)
    scope = ProjectScope(path: sandbox.path("p/own.py"), unsaved: [:])
  }

  func shell(_ line: String) throws {
    let git = "git() { command git -c user.name=a -c user.email=a@example.org \"$@\"; }"
    let result = try sandbox.run(["sh", "-ec", "\(git); cd p; \(line)"])
    try #require(result.status == 0, "\(result.errors)")
  }

  func definitions(_ name: String) throws -> ProjectPlaces {
    try projects.definitions(of: name, in: scope, progress: JobProgress())
  }

  func matches(_ text: String, isCaseSensitive: Bool = true) throws -> ProjectPlaces {
    try projects.matches(of: text, isCaseSensitive: isCaseSensitive, in: scope, progress: JobProgress())
  }

  func files(_ part: String = "") throws -> ProjectPlaces {
    try projects.files(named: part, in: scope, progress: JobProgress())
  }
}

extension ProjectPlaces {
  fileprivate var spots: [String] { places.map { "\($0.path):\($0.line):\($0.column)" } }
  fileprivate var paths: [String] { places.map(\.path) }
}

@Suite(.needs("git")) struct ProjectFileTests {
  private static let mixed = [
    ".gitignore": "*.log\n", "a.log": "word", "b.txt": "word", ".hidden": "word", "c.o": "word\0", "d/e.txt": "word",
  ]

  @Test(arguments: [true, false]) func ignoredAndBinaryFilesDoNotCount(isRepository: Bool) throws {
    let project = try SampleProject(Self.mixed, isRepository: isRepository, programs: ["git"])
    #expect(try project.matches("word").paths == [".hidden", "b.txt", "d/e.txt"])
    #expect(try project.files().paths.sorted() == [".gitignore", ".hidden", "b.txt", "d/e.txt"])
  }

  @Test(.needs("rg"), arguments: [true, false]) func ripgrepAloneListsTheSame(isRepository: Bool) throws {
    let project = try SampleProject(Self.mixed, isRepository: isRepository, programs: ["rg"])
    #expect(try project.matches("word").paths == [".hidden", "b.txt", "d/e.txt"])
  }

  @Test func withNeitherProgramThePackageIsNamed() throws {
    let project = try SampleProject(Self.mixed, programs: [])
    #expect(throws: IOError.missingPackage("git")) { try project.matches("word") }
  }

  @Test func aTrackedFileCountsThoughIgnoredAndADeletedOneDoesNot() throws {
    let project = try SampleProject(Self.mixed)
    try project.shell("git add -f a.log b.txt; rm b.txt .hidden")
    let found = try project.matches("word")
    #expect(found.paths == ["a.log", "d/e.txt"])
    #expect(found.unread == 0)
  }

  @Test func submodulesAndLinkedTreesAreProjects() throws {
    var project = try SampleProject(["a": "word", "sub/b": "word", "inner/c": "word"])
    try project.shell(
      """
      git init -q sub; git -C sub add b; git -C sub commit -qm b
      git submodule -q add ./sub; git submodule absorbgitdirs
      git add a; git commit -qm a; git worktree add -q ../tree; git init -q inner
      """)
    #expect(try project.matches("word").paths == ["a", "inner/c", "sub/b"])
    project.scope.path = project.sandbox.path("p/sub/b")
    #expect(try project.matches("word").paths == ["b"])
    project.scope.path = project.sandbox.path("tree/a")
    #expect(try project.matches("word").paths == ["a"])
  }

  @Test func withNoRepositoryAMarkerOrTheStartingFolderDecides() throws {
    let sandbox = try Sandbox()
    for name in ["package.json", "a/pyproject.toml", "a/b/c", "d/e/f"] { try sandbox.write(name, "") }
    func root(of name: String, from start: String) -> String {
      ProjectRoot.of(sandbox.path(name), workingFolder: start, home: sandbox.folder).relativePath(from: sandbox.folder)
    }
    #expect(root(of: "a/b/c", from: sandbox.path("a/b")) == "a")
    #expect(root(of: "d/e/f", from: sandbox.path("d")) == "d")
    #expect(root(of: "d/e/f", from: sandbox.path("a")) == "d/e")
    #expect(root(of: "d/e/f", from: sandbox.folder) == "d/e")
  }

  @Test(.needs("ctags-universal")) func theProjectsOptionFilesDoNothing() throws {
    let project = try SampleProject(["a.py": "def word(): pass\n", ".ctags.d/a.ctags": "--languages=-Python\n"])
    try project.shell("git add .; git config core.fsmonitor 'touch ran'; git config core.worktree \"$PWD/.ctags.d\"")
    let found = try project.definitions("word")
    #expect(found.spots == ["a.py:1:5"])
    #expect(!project.sandbox.path("p/ran").fileExists)
  }

  @Test(.needs("ctags-universal"), arguments: ["a b.py", "a:1:.py", "a\n1\tb.py", "-L.py", "é\\.py", "d\n/a.py"])
  func anyNameWorks(name: String) throws {
    let project = try SampleProject([name: "word = lambda: 1\nclass A:\n  word = 2\n"])
    #expect(try project.definitions("word").spots == ["\(name):1:1", "\(name):3:3"])
    #expect(try project.files(name).paths == [name])
  }

  @Test func filesAreRankedByHowWellTheirNamesFit() throws {
    let names = ["x/Menu.swift", "MenuBar.swift", "TopMenu.swift", "menus/a.txt"]
    let project = try SampleProject(Dictionary(uniqueKeysWithValues: (names + ["other"]).map { ($0, "") }))
    #expect(try project.files("menu").paths == names)
  }

  @Test func aDocumentAndALinkAreFoundByName() throws {
    let project = try SampleProject(["a.pdf": "%PDF-1\0", "a.o": "\0", "b": "word"])
    try project.shell("ln -s b a.link")
    #expect(try project.files("a.").paths == ["a.pdf", "a.link"])
    #expect(try project.matches("word").paths == ["b"])
  }

  @Test func limitsAndLargeFilesAreTold() throws {
    var project = try SampleProject(["a": "x x", "b": "x", "large": String(repeating: "y", count: 9000)])
    try project.shell("truncate -s 65M large")
    #expect(try project.matches("x").unread == 1)
    project.projects.placeLimit = 3
    #expect(try !project.matches("x").isCut)
    project.projects.placeLimit = 2
    #expect(try project.matches("x").isCut)
    project.projects.fileLimit = 1
    #expect(try project.matches("none").isCut)
  }

  @Test func stoppingEndsTheProgram() throws {
    let project = try SampleProject(["a": ""], programs: [])
    try project.sandbox.write(
      "bin/git", "#!/bin/sh\necho $$ > ../id.new; /bin/mv ../id.new ../id; exec /bin/sleep 60\n")
    try project.shell("chmod +x ../bin/git")
    let progress = JobProgress()
    let idPath = project.sandbox.path("id")
    Thread.detachNewThread {
      try? wait(for: "git to start") { idPath.fileExists }
      progress.stop()
    }
    #expect(throws: IOError.stopped) { try project.projects.files(named: "", in: project.scope, progress: progress) }
    let id = try #require(pid_t(project.sandbox.text("id").trimmed))
    #expect(PseudoTerminal.status(of: id).isEmpty)
  }
}

@Suite(.needs("git")) struct ProjectMatchTests {
  @Test(arguments: ["--help", "a.*b", "[x", "\\n"]) func theQueryIsLiteral(query: String) throws {
    let project = try SampleProject(["a": "aab x\n  1 \(query)\n"])
    #expect(try project.matches(query).places == [ProjectPlace(path: "a", line: 2, column: 5, text: "1 " + query)])
  }

  @Test func placesAreThoseOfTheEditor() throws {
    let project = try SampleProject(["bom": "\u{FEFF}x\r\n👩‍👩‍👧e\u{301}x x\r\n", "cr": "a\rbx\r"])
    try project.sandbox.write("p/latin", bytes: [0xE9, 0xE9, 0x78])
    try project.sandbox.write("p/utf16", bytes: [0xFF, 0xFE, 0x0A, 0, 0xE9, 0, 0x78, 0])
    let found = try project.matches("x")
    #expect(found.spots == ["bom:1:1", "bom:2:3", "bom:2:5", "cr:2:2", "latin:1:3", "utf16:2:2"])
    #expect(found.places.first?.text == "x")
  }

  @Test func aLongLineIsCutAroundTheMatch() throws {
    let filler = String(repeating: "é", count: 5000)
    let place = try #require(SampleProject(["a": filler + "word" + filler]).matches("word").places.first)
    #expect(place.column == 5001)
    #expect(place.text == filler.prefix(40) + "word" + filler.prefix(156))
  }

  @Test func caseIsIgnoredInAnyScript() throws {
    let project = try SampleProject(["a": "CAFÉ cafe\u{301} cafe\nοδος ss ß"])
    #expect(try project.matches("Café", isCaseSensitive: false).spots == ["a:1:1", "a:1:6"])
    #expect(try project.matches("ΟΔΟΣ", isCaseSensitive: false).spots == ["a:2:1"])
    #expect(try project.matches("ß", isCaseSensitive: false).spots == ["a:2:9"])
    #expect(try project.matches("Café").places.isEmpty)
  }

  @Test func secretsAreListedOnlyFromTheirOwnFile() throws {
    var project = try SampleProject([".env": "TOKEN=1", "closed.py": "TOKEN = 2", "b": "TOKEN", "a.key": ""])
    try project.shell("chmod 600 closed.py")
    let found = try project.matches("TOKEN")
    #expect(found.paths == ["b"])
    #expect(found.withheld == 2)
    let defined = try project.definitions("TOKEN")
    #expect(defined.places.isEmpty)
    #expect(defined.withheld == 1)
    project.scope.path = project.sandbox.path("p/.env")
    #expect(try project.matches("TOKEN").paths == [".env", "b"])
  }
}

@Suite(.needs("git", "ctags-universal")) struct ProjectDefinitionTests {
  @Test func unsavedTextsAndChangesOnDiskAreSeen() throws {
    var project = try SampleProject(["a.py": "def old(): pass\n"])
    #expect(try project.definitions("old").spots == ["a.py:1:5"])
    try project.shell("cp -p a.py ../was; printf '\\ndef old():pass\\n' > a.py; touch -r ../was a.py")
    #expect(try project.definitions("old").spots == ["a.py:2:5"])
    project.scope.unsaved[project.sandbox.path("p/a.py")] = TextBuffer("\n\nclass new: pass\n")
    project.scope.unsaved[project.sandbox.path("p/own.py")] = TextBuffer("new = 1\n")
    #expect(try project.definitions("old").places.isEmpty)
    #expect(try project.definitions("new").spots == ["own.py:1:1", "a.py:3:7"])
    #expect(try project.matches("new").spots == ["a.py:3:7", "own.py:1:1"])
  }

  @Test func theSameFileAndLanguageAndWhatItImportsComeFirst() throws {
    let definition = "def go(): pass\n"
    let project = try SampleProject([
      "a.c": "int go(void) { return 1; }\n", "b.py": definition, "z.py": definition,
      "own.py": "import z\n" + definition,
    ])
    #expect(try project.definitions("go").paths == ["own.py", "z.py", "b.py", "a.c"])
  }

  @Test func aNameThatIsImportedIsNoMethod() throws {
    let project = try SampleProject([
      "a.py": "class A:\n  def go(self): pass\n", "z.py": "go = 1\n", "own.py": "import a\nfrom lib import go\n",
    ])
    #expect(try project.definitions("go").paths == ["z.py", "a.py"])
  }

  @Test func aSwiftListOfCasesMayGoOnAndALocalIsUnsure() throws {
    let text = "enum A {\n  case a,\n    b\n  func f() {\n    for type in all {\n      let c = 1\n    }\n  }\n}\n"
    let project = try SampleProject(["a.swift": text])
    #expect(try project.definitions("b").spots == ["a.swift:3:5"])
    #expect(try project.definitions("c").isUnsure)
  }

  @Test func mentionsAreGivenOnlyForWantOfADefinition() throws {
    var project = try SampleProject([
      "a.h": "int go(void);\nint stop(void);\n", "b.cpp": "int go(void) { return 1; }\n", "c.md": "# go\n",
      "d.js": "const go = require('go');\n", "own.py": "import x as go\n",
      "e.c": "static int puts(void) { return 1; }\n",
    ])
    #expect(try project.definitions("go").isUnsure)
    project.scope.path = project.sandbox.path("p/own.c")
    #expect(try project.definitions("puts").isUnsure)
    let real = try project.definitions("go")
    #expect(real.spots == ["b.cpp:1:5"])
    #expect(!real.isUnsure)
    let prototype = try project.definitions("stop")
    #expect(prototype.spots == ["a.h:2:5"])
    #expect(prototype.isUnsure)
  }

  @Test(arguments: [
    ("import time", "time", "sleep", true), ("import a", "a", "sleep", false), ("import a", nil, "sleep", true),
    ("from a import (\n  b,\n  sleep)", nil, "sleep", false), ("from a import *", nil, "print", true),
    ("import a", "self", "print", false), ("import a", "page", "print", true),
    ("from time import sleep", nil, "sleep", true),
  ])
  func aNamesakeIsUnsure(own: String, owner: String?, name: String, isUnsure: Bool) throws {
    var project = try SampleProject(["a.py": "class A:\n  def print(self): pass\ndef sleep(): pass\n", "own.py": own])
    project.scope.owner = owner
    let found = try project.definitions(name)
    #expect(found.paths == ["a.py"])
    #expect(found.isUnsure == isUnsure)
  }

  @Test func pythonsFieldsAreFound() throws {
    let text = "class A:\n  size: int\nclass B:\n  def f(self):\n    self.size = 1\n    self.size = 2\n    g(size=3)\n"
    #expect(try SampleProject(["a.py": text]).definitions("size").spots == ["a.py:2:3", "a.py:5:10"])
  }

  @Test(arguments: ["Shape:2:16", "round:3:8", "flat:3:20", "area:4:35", "grow:5:25", "Size:11:11", "step:-", "Int:-"])
  func keywordsStandInForCtagsInSwift(expected: String) throws {
    let text = """
      // The func grow and the enum Shape.
      @frozen enum   Shape {
        case round(Int), flat
        package private(set) static var area: Int = 0
        package mutating func grow(step: Int) {
          switch self {
          case round, flat: try grow(step: 1)
          }
        }
      }
      typealias Size = Int
      extension Shape {}
      """
    let name = String(expected.prefix { $0 != ":" })
    let found = try SampleProject(["a.swift": text]).definitions(name)
    #expect(found.places.map { "\(name):\($0.line):\($0.column)" } == (expected.hasSuffix("-") ? [] : [expected]))
  }

  @Test func withoutCtagsKeywordsAnswerAndItIsTold() throws {
    let found = try SampleProject(["a.py": "go()\ndef go(): pass\n"], programs: ["git"]).definitions("go")
    #expect(found.spots == ["a.py:2:5"])
    #expect(found.ctagsFailure == .missingPackage("universal-ctags"))
  }

  @Test(arguments: [
    (
      "a.js", "run(function () {\n});\nrun({ a: 1 });\nfunction anonymousFunctionCount() {}\n",
      ["anonymousFunctionCount"]
    ),
    ("a.kt", "fun f() {\n  run { 1 }\n  run(fun() = 1)\n}\n", ["f"]),
    ("a.php", "<?php run(new class {\n function m() {}\n});\n", ["m"]),
    ("a.cpp", "namespace {\nint f() { return 1; }\n}\n", ["f"]),
  ])
  func madeUpNamesAreNoLandmarks(name: String, text: String, expected: [String]) throws {
    let sandbox = try Sandbox()
    let tags = SystemShell(variables: sandbox.environment).tags(
      in: TextBuffer(text), named: name, progress: JobProgress())
    #expect(tags.map(\.name) == expected)
    #expect(sandbox.path("speakboard").folderContents == [])
  }
}
