import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardDocuments
@testable import SpeakboardSpeech

/// Holds the structures that we lay out ourselves against the libraries' own.
@Suite(.needsHeaders) struct StructureLayoutTests {
  private let headers = Headers(files: Headers.debian.files + [projectRoot + "/Sources/CLinux/include/CLinux.h"])

  @Test func whatIsWrittenToABrailleDisplay() throws {
    let sizes = try compare(
      "speakboard_braille_write", with: "brlapi_writeArguments_t",
      fields: [
        "display": "displayNumber", "first": "regionBegin", "count": "regionSize", "text": "text",
        "text_size": "textSize", "and_mask": "andMask", "or_mask": "orMask", "cursor": "cursor", "charset": "charset",
      ])
    #expect(sizes.ours == sizes.real)
  }

  @Test func aTerminalsPosition() throws {
    let sizes = try compare("speakboard_vterm_position", with: "VTermPos", fields: ["row": "row", "column": "col"])
    #expect(sizes.ours == sizes.real)
  }

  @Test func aTerminalsArea() throws {
    let sizes = try compare(
      "speakboard_vterm_area", with: "VTermRect",
      fields: ["top": "start_row", "bottom": "end_row", "left": "start_col", "right": "end_col"])
    #expect(sizes.ours == sizes.real)
  }

  @Test func aTerminalsGlyph() throws {
    let sizes = try compare(
      "speakboard_vterm_glyph", with: "VTermGlyphInfo", fields: ["scalars": "chars", "width": "width"])
    // We only read its start.
    #expect(sizes.ours <= sizes.real)
  }

  @Test func aTerminalsCallbacks() throws {
    let sizes = try compare(
      "speakboard_vterm_callbacks", with: "VTermStateCallbacks",
      fields: [
        "put_glyph": "putglyph", "move_cursor": "movecursor", "scroll": "scrollrect", "move_area": "moverect",
        "erase": "erase", "reset_pen": "initpen", "set_pen": "setpenattr", "set_property": "settermprop",
        "bell": "bell",
      ])
    // The library reads all of it.
    #expect(sizes.ours >= sizes.real)
  }

  @Test func aSoundServersTiming() throws {
    func place<Field>(_ field: KeyPath<PulseLibrary.Timing, Field>) -> (offset: Int?, size: Int) { self.place(field) }
    let fields = [
      "timestamp": place(\.timestamp), "synchronized_clocks": place(\.hasSynchronizedClocks),
      "sink_usec": place(\.sinkMicroseconds), "source_usec": place(\.sourceMicroseconds),
      "transport_usec": place(\.transportMicroseconds), "playing": place(\.isPlaying),
      "write_index_corrupt": place(\.isWriteIndexCorrupt), "write_index": place(\.writeIndex),
      "read_index_corrupt": place(\.isReadIndexCorrupt), "read_index": place(\.readIndex),
    ]
    try compare(fields, with: "pa_timing_info")
  }

  @Test func aSpeechServersConnection() throws {
    let fields = [
      "socket": place(\DispatcherLibrary.Connection.socket), "stream": place(\DispatcherLibrary.Connection.stream),
    ]
    try compare(fields, with: "SPDConnection")
    #expect(try headers.numbers(["(size_t) SPD_MODE_SINGLE"]) == [Int(DispatcherLibrary.singleMode)])
  }

  @Test func anArchiveMembersStatus() throws {
    try compare(["index": place(\ZipArchive.Status.index), "size": place(\ZipArchive.Status.size)], with: "zip_stat_t")
    #expect(try headers.numbers(["sizeof(zip_stat_t)"]) == [MemoryLayout<ZipArchive.Status>.size])
  }

  @Test func anXMLErrorStartsWithItsDomain() throws {
    #expect(try headers.numbers(["offsetof(xmlError, domain)", "(size_t) XML_FROM_I18N"]) == [0, 27])
  }

  private func compare(_ fields: [String: (offset: Int?, size: Int)], with real: String) throws {
    let questions = fields.keys.flatMap { ["offsetof(\(real), \($0))", "sizeof(\(real)::\($0))"] }
    #expect(try headers.numbers(questions) == fields.values.flatMap { [$0.offset, $0.size] })
  }

  private func place<Structure, Field>(_ field: KeyPath<Structure, Field>) -> (offset: Int?, size: Int) {
    (MemoryLayout.offset(of: field), MemoryLayout<Field>.size)
  }

  /// Expects each of our fields to have the offset and the type of the real one. Returns the structures' sizes.
  private func compare(_ ours: String, with real: String, fields: [String: String]) throws -> (ours: Int, real: Int) {
    let offsets = fields.flatMap { ["offsetof(\(ours), \($0))", "offsetof(\(real), \($1))"] }
    let numbers = try headers.numbers(offsets + ["sizeof(\(ours))", "sizeof(\(real))"])
    let types = try headers.types(of: fields.flatMap { ["\(ours)::\($0)", "\(real)::\($1)"] })
    for (field, index) in zip(fields.keys, stride(from: 0, to: offsets.count, by: 2)) {
      #expect(numbers[index] == numbers[index + 1], "\(field)")
      #expect(types[index].fits(types[index + 1]), "\(field)")
    }
    return (numbers[offsets.count], numbers[offsets.count + 1])
  }
}
