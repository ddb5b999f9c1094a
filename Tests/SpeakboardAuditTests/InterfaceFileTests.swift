import SpeakboardCore
import Testing

@testable import PortableSupport

struct InterfaceFileTests {
  @Test(arguments: [
    ("<button id='b' hidden='YES' image='erase'/>", ["warning missing-label"]), ("<button id='b' hidden='YES'/>", []),
    (
      "<view><subviews><button id='b'/></subviews><variation key='default'><mask key='subviews'><exclude reference='b'/></mask></variation></view>",
      []
    ),
    ("<view userInteractionEnabled='NO'><subviews><button id='b' image='tick'/></subviews></view>", []),
    ("<button id='b'><group key='contentGroup'><items><label text='Send'/></items></group></button>", []),
    ("<button id='b' image='trash' catalog='system'/>", ["warning missing-label"]),
    ("<tableViewCell><subviews><label text='Sound'/><switch id='s'/></subviews></tableViewCell>", []),
  ])
  func whatAnInterfaceFileLeavesOpenIsNoError(element: String, verdicts: [String]) throws {
    let app = try PlainProject(["a.xib": PlainProject.xib("<button id='a' title='OK'/>" + element)])
    #expect(try app.verdicts("a.xib") == verdicts)
  }

  @Test(arguments: [
    ("<navigationItem key='navigationItem'><barButtonItem key='leftBarButtonItem' image='x'/></navigationItem>", 1),
    ("<toolbarItems><barButtonItem systemItem='flexibleSpace'/><barButtonItem image='x'/></toolbarItems>", 1),
    ("<toolbarItems><barButtonItem systemItem='add'/><barButtonItem title='Sort' image='x'/></toolbarItems>", 0),
    (
      "<toolbarItems><barButtonItem image='x'><userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type='string' keyPath='spokenLabel' value='Sort'/></userDefinedRuntimeAttributes></barButtonItem></toolbarItems>",
      0
    ),
  ])
  func aControllersBarsAreChecked(bars: String, count: Int) throws {
    let view = "<view key='view'><subviews><button title='OK'/></subviews></view>"
    let scene = "<scene><objects><viewController>\(view)\(bars)</viewController></objects></scene>"
    let app = try PlainProject(["Main.storyboard": "<document><scenes>\(scene)</scenes></document>"])
    #expect(try app.verdicts("Main.storyboard") == Array(repeating: "error missing-label", count: count))
  }

  @Test func keysWithTheStaticTextTraitAreStillKeys() throws {
    let traits = "<accessibility><accessibilityTraits keyboardKey='YES' staticText='YES'/></accessibility>"
    let app = try PlainProject([
      "Lock.xib": PlainProject.xib("<button title='1'>\(traits)</button><button title='Cancel'/>")
    ])
    #expect(try app.keyboard("Lock.xib").origin.kind == .keyboard)
  }

  @Test func aKeysSmallLettersAreKept() throws {
    let texts = "<subviews><label text='2'/><label text='ABC'/></subviews>"
    let keys = """
      <view><accessibility isElement='YES'/>\(texts)</view><button><buttonConfiguration title='3' subtitle='DEF'/></button>
      """
    #expect(try PlainProject(["Pad.xib": PlainProject.xib(keys)]).keyboard("Pad.xib").picture == ["2, ABC", "3, DEF"])
  }
}
