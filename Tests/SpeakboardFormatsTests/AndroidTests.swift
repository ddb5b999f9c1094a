import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardTesting
import Testing

@testable import PortableSupport

struct AndroidTests {
  static let pad = "res/layout/pad.xml"
  static let namespace = "xmlns:android='http://schemas.android.com/apk/res/android'"

  /// In `layout`, a: stands for android: and c: for app:layout_constraint.
  func project(_ layout: String, _ others: [String: String] = [:]) throws -> PlainProject {
    let spelled = layout.replacing(" a:", with: " android:").replacing(" c:", with: " app:layout_constraint")
    return try PlainProject(
      others.merging([Self.pad: "<FrameLayout \(Self.namespace)>\(spelled)</FrameLayout>"]) { $1 })
  }

  @Test(arguments: [
    (
      "<LinearLayout a:orientation='vertical'><LinearLayout><Button a:text='1'/><Button a:text='2'/></LinearLayout><Button a:text='3'/></LinearLayout>",
      ["1 2", "3"]
    ),
    (
      "<GridLayout a:columnCount='2'><Button a:text='1' a:layout_rowSpan='2'/><Button a:text='2'/><Button a:text='3'/><Button a:text='4'/></GridLayout>",
      ["1 2", "3", "4"]
    ),
    (
      "<GridLayout><Button a:text='3' a:layout_row='1' a:layout_column='0'/><Button a:text='1' a:layout_row='0' a:layout_column='0'/></GridLayout>",
      ["1", "3"]
    ),
    ("<TableLayout><TableRow><Button a:text='1'/><Button a:text='2'/></TableRow></TableLayout>", ["1 2"]),
    (
      "<RelativeLayout><Button a:text='3' a:layout_below='@id/a'/><Button a:text='2' a:layout_toRightOf='@id/a'/><Button a:id='@+id/a' a:text='1'/></RelativeLayout>",
      ["1 2", "3"]
    ),
    (
      "<x.ConstraintLayout><Button a:text='3' c:Top_toBottomOf='@id/a'/><Button a:text='2' c:Top_toTopOf='@id/a' c:Start_toEndOf='@id/a'/><Button a:id='@+id/a' a:text='1' c:Top_toTopOf='parent'/></x.ConstraintLayout>",
      ["1 2", "3"]
    ),
    (
      "<x.ConstraintLayout><x.Flow app:constraint_referenced_ids='b, a,c' app:flow_maxElementsWrap='2'/><Button a:id='@+id/a' a:text='2'/><Button a:id='@+id/b' a:text='1'/><Button a:id='@+id/c' a:text='3'/></x.ConstraintLayout>",
      ["1 2", "3"]
    ),
    ("<ImageButton a:text='9' a:contentDescription='Delete'/><Button a:text='0' a:visibility='gone'/>", ["Delete"]),
    ("<Button tools:text='sample' a:text='\\u2212'/>", ["−"]),
  ])
  func keysAreReadInTheOrderShown(layout: String, picture: [String]) throws {
    #expect(try project(layout).keyboard(Self.pad).picture == picture)
  }

  @Test func cardsOfTextAreKeysWhereThereAreEnough() throws {
    func card(_ texts: [String]) -> String {
      "<LinearLayout a:orientation='vertical'>\(texts.map { "<TextView a:text='\($0)'/>" }.joined())</LinearLayout>"
    }
    let rows = [[["1"], ["2", "ABC"], ["3"]], [["4"], ["5"], ["6"]], [["*"], ["0", "+"], ["#"]]]
    let layout = rows.map { "<LinearLayout>\($0.map(card).joined())</LinearLayout>" }.joined()
    let keys = try project(layout).keyboard(Self.pad).keys
    #expect(keys.map(\.label) == ["1", "2 ABC", "3", "4", "5", "6", "*", "0 +", "#"])
    #expect(keys.allSatisfy { $0.accessibilityTraits == .keyboardKey })
  }

  @Test(arguments: [("en_US", "Don't go"), ("pt_BR", "Não vá"), ("es_MX", "No vaya"), ("de_DE", "Don't go")])
  func stringsStylesAndIncludesAreFollowed(locale: String, label: String) throws {
    let app = try project(
      "<include layout='@layout/row'/>",
      [
        "res/layout/row.xml": "<merge \(Self.namespace)>\n<ImageButton style='@style/Key.Stop'/></merge>",
        "res/values/all.xml": """
        <resources><string name='stay'>Don\\'t   <b>go</b></string><style name='Key.Stop'/>
        <style name='Key'><item name='android:contentDescription'>@string/stay</item></style></resources>
        """,
        "res/values-pt-rBR/a.xml": "<resources><string name='stay'>Não vá</string></resources>",
        "res/values-b+es+419/a.xml": "<resources><string name='stay'>\"No vaya\"</string></resources>",
      ])
    #expect(try app.keyboard(Self.pad, locale: locale).picture == [label])
    let places = try app.findings(Self.pad, locale: locale).map { "\($0.rule) \($0.file.fileName):\($0.line)" }
    #expect(places == (locale == "de_DE" ? ["untranslated-label row.xml:2"] : []))
  }

  @Test(arguments: [
    ("<ImageButton a:id='@+id/erase' a:src='@drawable/back'/>", ["error missing-label"]),
    ("<ImageButton a:src='@drawable/back' a:contentDescription='@null'/>", ["error missing-label"]),
    ("<ImageButton a:id='@+id/named_key' a:src='@drawable/back'/>", ["warning unread-keys"]),
    ("<ImageButton a:src='@drawable/back' a:visibility='gone'/>", ["warning missing-label"]),
    ("<ImageButton a:contentDescription='@{model.name}'/>", ["warning unread-keys"]),
    ("<ImageButton a:contentDescription='@string/elsewhere'/>", ["warning unread-keys"]),
    ("<Button a:id='@+id/link' a:drawableEnd='@drawable/out' tools:text='More'/>", ["warning unread-keys"]),
    ("<ImageButton style='?android:attr/actionOverflowButtonStyle'/>", ["warning unread-keys"]),
    ("<Button a:id='@+id/later'/>", ["warning unread-keys"]),
    ("<ImageView a:src='@drawable/logo'/><View a:clickable='true'/>", []),
    ("<include layout='@layout/pad'/>", ["warning unread-keys"]),
  ])
  func onlyWhatIsCertainIsAnError(key: String, verdicts: [String]) throws {
    let code = ["java/Pad.kt": "binding.namedKey.contentDescription = title"]
    #expect(try project("<Button a:text='1'/><Button a:text='2'/>" + key, code).verdicts(Self.pad) == verdicts)
  }

  @Test(arguments: [3, 5]) func aPictureAmongKeysIsLikelyOne(columns: Int) throws {
    let digits = (1...9).map { "<Button a:text='\($0)'/>" }.joined()
    let app = try project(
      "<GridLayout a:columnCount='\(columns)'>\(digits)<ImageView a:id='@+id/erase' a:src='@drawable/x'/></GridLayout>")
    #expect(try app.verdicts(Self.pad) == ["warning missing-label"])
  }

  @Test(arguments: [
    ("a:keyLabel='q'", "q", []), ("a:codes='50' a:keyLabel='Two'", "2", []),
    ("a:codes='0x20' a:keyIcon='@drawable/x'", " ", []),
    ("a:codes='-5' a:keyIcon='@drawable/x'", "Delete", []), ("a:codes='-2' a:keyLabel='ABC'", "Mode change", []),
    ("a:keyLabel='www'", "w", []), ("a:codes='-101' a:keyLabel='Emoji'", "", ["error missing-label"]),
    ("a:codes='500' a:keyIcon='@drawable/lock'", "", ["warning missing-label"]),
    ("app:code='-4' app:keyIcon='@drawable/go'", "", ["warning missing-label"]),
  ])
  func keyboardViewSpeaksAKeysCodeAndNeverItsLabel(attributes: String, label: String, verdicts: [String]) throws {
    let keys = "<Key a:keyLabel='7'/><Key a:keyLabel='8'/><Key \(attributes)/>".replacing(" a:", with: " android:")
    let app = try PlainProject(["res/xml/keys.xml": "<Keyboard \(Self.namespace)><Row>\(keys)</Row></Keyboard>"])
    #expect(try app.keyboard("res/xml/keys.xml").keys[2].label == label)
    #expect(try app.verdicts("res/xml/keys.xml") == verdicts)
    #expect(try app.findings("res/xml/keys.xml").allSatisfy { $0.fix == nil })
  }

  @Test func aViewThatNamesItsOwnKeysIsNotBlamed() throws {
    let keys = "<Key app:keyLabel='a'/><Key app:keyLabel='b'/><Key app:code='-4' app:keyIcon='@drawable/go'/>"
    let app = try PlainProject([
      "res/xml/keys.xml": "<Keyboard><Row>\(keys)</Row></Keyboard>",
      "java/Pad.kt": "fun fill(node: AccessibilityNodeInfoCompat, key: Key) { node.contentDescription = key.spoken }",
    ])
    #expect(try app.verdicts("res/xml/keys.xml") == ["warning unread-keys"])
  }

  @Test func rolesAndStatesHaveTalkBacksWords() throws {
    let layout = """
      <CheckBox a:text='Wrap' a:checked='true'/><RadioButton a:text='Low'/><Switch a:text='Sound'/>
      <Button a:text='Send' a:enabled='false'/>
      """
    let heard = [
      "Wrap, check box, checked", "Low, radio button, not checked", "Sound, switch, off", "Send, disabled, button",
    ]
    #expect(Reader(try project(layout).keyboard(Self.pad)).speaking() == heard)
  }

  @Test(arguments: [
    ("values-iw", "he_IL"), ("values-in", "id"), ("values-b+sr+Latn", "sr_Latn"), ("values-fr-rCA", "fr"),
  ])
  func aLanguagesFolderIsFoundInAnotherModule(folder: String, locale: String) throws {
    let app = try project(
      "<Button a:text='@string/go'/>",
      [
        "settings.gradle": "",
        "words/src/main/res/values/a.xml": "<resources><string name='go'>Go</string></resources>",
        "words/src/main/res/\(folder)/a.xml": "<resources><string name='go'>Va</string></resources>",
      ])
    #expect(try app.keyboard(Self.pad, locale: locale).picture == ["Va"])
    #expect(try app.verdicts(Self.pad, locale: "de") == ["warning untranslated-label"])
  }

  @Test func stringsMayDeclareTheirEncodingAndEntities() throws {
    let app = try project("<Button a:text='@string/go'/>", ["res/values/a.xml": ""])
    let strings = """
      <?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE resources [<!ENTITY app "Notes">]>
      <resources><string name='go'>&app; öffnen</string></resources>
      """
    try #require(strings.data(using: .isoLatin1)).write(to: URL(filePath: app.path("res/values/a.xml")))
    #expect(try app.keyboard(Self.pad).picture == ["Notes öffnen"])
  }
}
