import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardTesting

@Suite(.needsDocuments) struct WebPageTests {
  @Test(arguments: [
    ("It cost 25<sup><a href='#n'>2</a></sup> crowns.", "It cost 25, note 2, crowns."),
    ("It cost 25<a href='#n'><sup>2</sup></a> crowns.", "It cost 25, note 2, crowns."),
    ("It cost 25<sup><a href='#n'><span>[</span>2]</a></sup>.", "It cost 25, note 2"),
    ("It is 25 m<sup>2</sup> on the 1<sup>st</sup>.", "It is 25 square meters on the 1st."),
    ("Take 2<sup>k</sup> now.", "Take 2, superscript k, now."),
    ("Meet on <s>Monday</s> Friday.", "Meet on, struck out Monday, Friday."),
    ("Pay <del>a, b</del><ins>c</ins>.", "Pay, deleted a, b, end deleted, inserted c."),
    ("A <img src='a'> b <img alt='' src='a'><img alt='red fox'>", "A, image with no description, b, image, red fox"),
    ("<svg><text>−4</text><text>7</text></svg>", "minus 4, 7"),
    ("<iframe src='a.html'></iframe>", "embedded object, not read"),
    ("1<sup>1</sup>&frasl;<sub>2</sub> cups", "1 and a half cups"),
    ("<b style='display: block'>56</b>78 <i style='display:flex'><b>1</b><b>2</b></i>", "56, 78, 1, 2"),
    ("Dust<span class='line'>30</span>", "Dust, 30"),
    ("<span class=a>12</span><span class=a>34</span> <progress value=0.7></progress>", "12, 34 70 percent"),
    (
      "<b style='display:block;float:left'>O</b>nce <i style='display:flex'><b>$</b><b>19</b><b>.99</b></i>",
      "Once, 19 dollars 99"
    ),
    ("<select><option selected>20</select>", "20, selected"),
    ("Tax.<a href='#r'>↩︎</a>", "Tax."),
    ("It is $1,<del>2</del><ins>5</ins>00 now.", "It is, deleted 1,200 dollars, inserted 1,500 dollars, now."),
    ("<meta charset=utf-8><title>Tab</title><main>Text</main>", "Text"),
    ("<picture><source srcset=a><img alt='red fox'></picture>", "image, red fox"),
    ("<span style='layout-grid-mode:line'>Un<b>cut</b></span>", "Uncut"),
    ("<span hidden>Failed</span>", "hidden text Failed"),
    ("Caf&eacute; &frac13;<script>a</script><i aria-hidden='true'>icon</i>", "Café one third"),
    ("<ol start='3' type='a'><li><p>Pears</ol>", "c. Pears"),
  ]) func aSentenceSaysWhatItIs(html: String, speech: String) throws {
    #expect(try SampleDocument.page(html).heard() == [speech])
  }

  @Test func nothingIsDroppedAroundTheMainPartOrUnderOpenTags() throws {
    let page = "<header>Top</header><main>" + String(repeating: "<font><b>", count: 400) + "<p>Deep</main></html>After"
    #expect(try SampleDocument.page(page).heard() == ["Top.", "Deep.", "After"])
  }

  @Test(arguments: [
    "<meta charset=windows-1252>", "<meta http-equiv=Content-Type content='text/html; charset=iso-8859-1'>",
  ])
  func aDeclaredEncodingIsUsed(declaration: String) throws {
    let sandbox = try Sandbox()
    let path = try sandbox.write(
      "a.html", bytes: Array(declaration.utf8) + [0x49, 0x74, 0x92, 0x73, 0x20, 0xE9, 0x74, 0xE9])
    #expect(try sandbox.reader(of: path).readingOn() == ["It’s été"])
  }

  @Test(arguments: ["<p>", "<meta charset=shift_jis>"]) func bytesThatFitNoDeclarationAreRefused(start: String) throws {
    let sandbox = try Sandbox()
    let path = try sandbox.write("a.html", bytes: Array(start.utf8) + [0x41, 0xFF, 0xFF, 0x42, 0x43, 0x44, 0x45, 0x46])
    #expect(sandbox.refusal(of: path)?.contains("not valid UTF-8") == true)
  }

  @Test func enterFollowsANoteAndZComesBack() throws {
    var reader = try SampleDocument.page(
      "<p>Plain.<p>It cost 25<sup><a href=#n>2</a></sup>.<p id=n>Before tax. Or after."
    ).reader()
    #expect(try reader.keys("enter") == ["blank"])
    #expect(try reader.keys("enter enter") == ["Before tax. Or after."])
    #expect(try reader.keys("z") == ["It cost 25, note 2"])
  }

  @Test func enterFollowsOnlyALinkThatWasTold() throws {
    var reader = try SampleDocument.page(
      "<p>See <a href=#b>below</a>, <a href=#c>lost</a> or <a href=http://a.org>out</a>.<h2 id=b>B</h2>"
    ).reader()
    #expect(try reader.keys("enter") == ["blank"])
    #expect(try reader.keys("g k") == ["below, link"])
    #expect(try reader.keys("enter") == ["B, heading level 2"])
    #expect(try reader.keys("z k enter") == ["the link leads nowhere"])
    #expect(try reader.keys("k enter").first?.hasPrefix("leads outside this document, to http://a.org") == true)
    #expect(try reader.keys("k") == ["no more links or notes"])
  }

  @Test func lettersGoToListsAndTables() throws {
    let table =
      "<table><caption>Stock</caption><tr><th colspan=2>Fruit<th>Cost<tr><td rowspan=2>Fig<td>S<td>1<tr><td>L<td>2</table>"
    var reader = try SampleDocument.page("<p>Top<ul><li>Pear<li>Plum</ul>" + table).reader()
    #expect(reader.readingOn() == ["Top.", "Pear", "Plum.", "Stock.", "Fruit, Cost", "Fig, S, 1", "Fig, L, 2"])
    #expect(try reader.keys("l") == ["list, Pear"])
    #expect(try reader.keys("b") == ["table, Fruit, Cost"])
    #expect(try reader.keys("c c") == ["Fig, merged"])
    #expect(try reader.keys("tab tab") == ["Cost, 2"])
    #expect(try reader.keys("b") == ["no more tables"])
  }

  @Test(arguments: [
    (
      "<tr><th colspan=2>Men<th colspan=2>Women<tr><th>n<th>share<th>n<th>share<tr><td>1<td>2<td>3<td>4", "c c tab",
      "Men, share, 2"
    ),
    ("<tr><th>Item<th>Sold<tr><th>Tea<th>1<tr><td>Cake<td>3", "c c tab", "Sold, 3"),
    ("<tr><th>Born<td>1950<tr><th>Died<td>2010", "c tab", "2010"),
  ]) func aCellHasItsOwnHeaders(rows: String, keys: String, speech: String) throws {
    var reader = try SampleDocument.page("<table>\(rows)</table>").reader()
    #expect(try reader.keys(keys) == [speech])
  }

  @Test func aChangedNumberIsOneStop() throws {
    var reader = try SampleDocument.page("Pay <del>1</del><ins>2</ins>0<del>3</del><ins>4</ins> now.").reader()
    #expect(try reader.keys("d") == ["deleted 103, inserted 204"])
    #expect(try reader.keys("d") == ["no more tracked changes or comments"])
    #expect(try reader.keys("end D") == ["deleted 103, inserted 204"])
  }

  @Test func aPassageIsReadInItsOwnLanguage() throws {
    var reader = try SampleDocument.page("<html lang=en><p>He said <i lang=fr>bonjour</i> and <i lang=en-GB>left</i>.")
      .reader()
    try reader.keys("ctrl+l")
    #expect(reader.utterances.last?.runs.map(\.voice) == ["en-us", "fr-fr", "en-us"])
  }

  @Test(arguments: [
    ("fr", "Le train est parti sans nous.", "fr"), ("fr", "The train has left without them.", nil),
    ("en", "Der Zug ist ohne uns abgefahren.", nil), ("en", "The train has left without them.", "en"),
  ]) func aDocumentsLanguageIsHeldAgainstItsWords(claim: String, text: String, language: String?) throws {
    let sandbox = try Sandbox()
    let path = try SampleDocument.page("<html lang=\(claim)><p>\(text)").write(in: sandbox)
    #expect(try sandbox.opening(of: path, locale: "de_DE").language == language)
  }
}
