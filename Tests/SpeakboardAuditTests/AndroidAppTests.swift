import SpeakboardAudit
import Testing

@testable import PortableSupport

/// Android's screens, with what Kotlin and Java do to them.
struct AndroidAppTests {
  static let picture = "<ImageView a:id='@+id/shut_down' a:src='@drawable/ic_close'/>"
  static let toolbar = "<Toolbar a:id='@+id/bar' app:navigationIcon='?homeAsUpIndicator'/>"

  /// In `views`, a: stands for android:.
  static func layout(_ views: String, root: String = "LinearLayout") -> String {
    let namespace = "xmlns:android='http://schemas.android.com/apk/res/android'"
    return "<\(root) \(namespace)>\n\(views.replacing(" a:", with: " android:"))</\(root)>"
  }

  func findings(_ files: [String: String]) throws -> [String] {
    let app = try PlainProject(files)
    return try Audit().findings(inFolder: app.path("")).map {
      "\($0.file.fileStem):\($0.line) \($0.severity) \($0.rule)"
    }
  }

  @Test(arguments: [
    "binding.shutDown.setOnClickListener { }", "findViewById<View>(R.id.shut_down)?.setOnClickListener(this)",
    "View x = root.findViewById(R.id.shut_down);\nx.setOnClickListener(v -> close());",
    "binding.shutDown.apply { isVisible = true; setOnClickListener { } }", "@OnClick(R.id.shut_down) void close() {}",
    "listOf(binding.shutDown, binding.ok).forEach { it.setOnClickListener(this) }",
    "val all = listOf(\nbinding.shutDown)\nall.forEach { v -> v.setOnClickListener(this) }",
    "for (int id : new int[] {R.id.ok, R.id.shut_down}) findViewById(id).setOnClickListener(this);",
    "views.setOnClickPendingIntent(R.id.shut_down, intent)",
  ])
  func aPictureThatCodeMakesClickableNeedsAName(click: String) throws {
    let files = ["res/layout/find.xml": Self.layout(Self.picture), "java/Find.kt": "R.layout.find\n" + click]
    #expect(try findings(files) == ["find:2 error missing-label"])
  }

  @Test(arguments: [
    "", "// binding.shutDown.setOnClickListener { }", "binding.shutDown.setOnClickListener(null)",
    "log(\"shutDown.setOnClickListener()\")", "binding.shutDown.setOnLongClickListener { }",
  ])
  func anyOtherPictureIsDecoration(code: String) throws {
    #expect(
      try findings(["res/layout/find.xml": Self.layout(Self.picture), "java/Find.kt": "FindBinding\n" + code]) == [])
  }

  @Test(arguments: [
    "binding.shutDown.contentDescription = name", "with(binding.shutDown) { contentDescription = name }",
    "val x = binding.shutDown\nx.setContentDescription(name)", "ViewCompat.setTooltipText(binding.shutDown, name)",
    "describe(name, binding.shutDown)\nfun describe(text: String, view: View) { view.contentDescription = text }",
    "listOf(binding.shutDown).forEach { it.contentDescription = name }",
    "val v = if (x) binding.shutDown else binding.ok\nv.contentDescription = name",
    "View[] all = { findViewById(R.id.shut_down) }; all[i].setContentDescription(name);",
    "(if (x) binding.shutDown else binding.ok).contentDescription = name",
    "binding.shutDown.describe()\nfun View.describe() { contentDescription = name }",
  ])
  func aNameThatCodeSetsIsNotMissing(naming: String) throws {
    let code = "FindBinding\nbinding.shutDown.setOnClickListener { }\n" + naming
    #expect(try findings(["res/layout/find.xml": Self.layout(Self.picture), "java/Find.kt": code]) == [])
  }

  @Test func aViewThatCodeMayNameGetsOnlyAWarning() throws {
    let code = "FindBinding\nmapOf(binding.shutDown to name).forEach { (v, s) -> v.contentDescription = s }"
    let button = Self.picture.replacing("ImageView", with: "ImageButton")
    #expect(
      try findings(["res/layout/find.xml": Self.layout(button), "java/Find.kt": code]) == [
        "find:2 warning missing-label"
      ])
  }

  @Test func theAppsOwnButtonIsAButton() throws {
    let files = [
      "res/layout/find.xml": Self.layout("<org.example.Heart a:src='@drawable/x'/>"),
      "java/Views.kt": "class Plain {}\nclass Heart(context: Context) : AppCompatImageButton(context)",
    ]
    #expect(try findings(files) == ["find:2 error missing-label"])
  }

  @Test func codeSpeaksOnlyForItsOwnLayout() throws {
    let files = [
      "res/layout/find.xml": Self.layout(Self.picture), "res/layout/about.xml": Self.layout(Self.picture),
      "java/Find.kt": "FindBinding\nbinding.shutDown.setOnClickListener { }",
      "java/About.kt": "AboutBinding\nbinding.shutDown.contentDescription = name",
    ]
    #expect(try findings(files) == ["find:2 error missing-label"])
  }

  @Test func aSharedButtonIsJudgedAtEachInclude() throws {
    let host = Self.layout("<include layout='@layout/action'/>")
    let files = [
      "res/layout/action.xml": "<ImageButton xmlns:android='a' android:id='@+id/act' android:src='@drawable/x'/>",
      "res/layout/named.xml": host, "res/layout/bare.xml": host,
      "java/Named.java": "R.layout.named; holder.act.setContentDescription(name);",
      "java/Bare.java": "R.layout.bare; holder.act.setOnClickListener(this);",
    ]
    #expect(try findings(files) == ["bare:2 error missing-label"])
  }

  @Test(arguments: [
    ("", 1), ("setSupportActionBar(binding.bar)", 0), ("binding.bar.navigationContentDescription = name", 0),
  ])
  func aToolbarsIconNeedsANameUnlessAndroidGivesOne(code: String, count: Int) throws {
    let files = ["res/layout/main.xml": Self.layout(Self.toolbar), "java/Main.kt": "MainBinding\n" + code]
    #expect(try findings(files).count == count)
  }

  @Test(arguments: [
    ("<item a:icon='@drawable/ic_add' a:title=''/>", ["main:2 error missing-label"]),
    ("<item a:icon='@drawable/ic_add' a:title='Add'/>", []),
    ("<item a:id='@+id/mute' a:icon='@drawable/ic_mute'/>", []),
    ("<group tools:ignore='all'><item a:icon='@drawable/ic_add'/></group>", []),
    (
      "<item a:icon='@drawable/a' a:title='Add'/>\n<item a:icon='@drawable/b' a:title='Add'/>",
      ["main:3 warning duplicate-label"]
    ),
  ])
  func menusAreRead(items: String, expected: [String]) throws {
    let code = "R.menu.main\nmenu.findItem(R.id.mute).setTitle(name)"
    #expect(try findings(["res/menu/main.xml": Self.layout(items, root: "menu"), "java/Main.kt": code]) == expected)
  }

  @Test(arguments: ["Settings", "@string/from_a_library"])
  func twoPicturesOfOneBarNeedTwoNames(name: String) throws {
    let buttons = ["cog", "clip"].map { "<ImageButton a:src='@drawable/\($0)' a:contentDescription='\(name)'/>" }
    let files = ["res/layout/bar.xml": Self.layout(buttons.joined(separator: "\n"))]
    #expect(try findings(files) == ["bar:3 warning duplicate-label"])
  }

  @Test(arguments: [
    ("<ImageButton a:src='@drawable/x' tools:ignore='UnusedAttribute, ContentDescription'/>", 0),
    ("<FrameLayout tools:ignore='ContentDescription'><ImageButton a:src='@drawable/x'/></FrameLayout>", 0),
    ("<!-- speakboard:ignore missing-label -->\n<ImageButton\n a:src='@drawable/x'/>", 0),
    ("<ImageButton a:src='@drawable/x' tools:ignore='RtlHardcoded'/>", 1),
  ])
  func lintsOwnSilencingCounts(view: String, count: Int) throws {
    #expect(try findings(["res/layout/row.xml": Self.layout(view)]).count == count)
  }

  @Test func damagedCodeNeverStopsTheAudit() throws {
    let code = """
      @BindView(R.id.bar) Toolbar bar; /* a */ class Find : Base<T>() { fun View.name(a: View) { with(binding.shutDown) {
      setOnClickListener { go('\\'', "x") } } } void f(View v) throws E { getBar().apply { it.text = v } } } // R.layout.find
      """
    let folder = try TemporaryFolder()
    try folder.write("res/layout/find.xml", Self.layout(Self.picture))
    try fuzz(Array(code.utf8)) { bytes in
      try folder.write("java/Find.kt", bytes: bytes)
      return try Audit().findings(inFolder: folder.path("")).count <= 1
    }
  }

  @Test func aBrokenTableOfStringsIsAnError() throws {
    let files = [
      "res/layout/row.xml": Self.layout("<Button a:text='@string/go'/>"), "res/values/strings.xml": "<resources>",
    ]
    let error = #expect(throws: InputError.self) { try findings(files) }
    #expect(error?.file?.fileName == "strings.xml")
  }
}
