import SpeakboardCore

/// Finds a name's definitions by the words around it, for what Ctags does not know. It sees one line at a time.
struct KeywordDeclarations {
  private static let definers = Keywords.routines.union(Keywords.listed("other-definers"))
  private static let valueDefiners = Keywords.listed("value-definers")
  private static let extenders = Keywords.listed("extenders")
  private static let afterTypeName = Keywords.listed("after-type-name")

  let name: [UInt8]
  let text: ProjectText

  /// What keywords and brackets define.
  var declared: [Declaration] {
    offsets.compactMap { offset in
      let line = CodeLine(around: offset, length: name.count, in: text.content)
      return role(in: line).map { Declaration(offset: offset, role: $0) }
    }
  }

  /// The first place in each class that makes a field of the name, as `self.size = 1` and `size: int` do.
  var fields: [Declaration] {
    var classes: Set<Int> = []
    return text.content.offsets(ofWord: name, where: mayBeAssigned).compactMap { offset in
      let line = CodeLine(around: offset, length: name.count, in: text.content)
      guard let owner = owner(ofFieldIn: line), classes.insert(owner.start).inserted else { return nil }
      return Declaration(offset: offset, role: .value)
    }
  }

  /// A name after a dot or a bracket is only used. Most are, so those are passed over before any line is read.
  private var offsets: [Int] {
    text.content.offsets(ofWord: name) { $0 == 0 || !".([".utf8.contains(text.bytes[$0 - 1]) }
  }

  private func mayBeAssigned(at offset: Int) -> Bool {
    let after = text.bytes[(offset + name.count)...].drop { $0 == .space }
    return after.first == UInt8(ascii: ":") || (after.first == UInt8(ascii: "=") && !after.starts(with: "==".utf8))
  }

  private func owner(ofFieldIn line: CodeLine) -> CodeLine? {
    if line.before.isEmpty {
      // With no value given, Ctags does not report it.
      return line.next == ":" ? line.opener.flatMap { $0.opensContainer ? $0 : nil } : nil
    }
    guard line.before.last == ".", Keywords.ownObjects.contains(String(line.before.dropLast())) else { return nil }
    return sequence(first: line, next: \.opener).first(where: \.opensContainer) ?? line.opener
  }

  private func role(in line: CodeLine) -> Declaration.Role? {
    let words = line.wordsBefore
    if line.isEnumCase { return .value }
    guard let last = words.last else { return line.isAssignment && line.indentation == 0 ? .value : nil }
    guard words.dropLast().allSatisfy(CodeLine.isModifier) else { return roleWithoutKeyword(in: line) }
    if Self.definers.contains(last) { return line.isAtTopOrMember ? .named : .inner }
    if Self.valueDefiners.contains(last) { return line.isAtTopOrMember ? .value : .mention }
    if Self.extenders.contains(last) { return .mention }
    if Keywords.containers.contains(last) { return Self.followsTypeName(line) ? .named : nil }
    return roleWithoutKeyword(in: line)
  }

  /// As in C and Dart, where a type, the name and a bracket start a function.
  private func roleWithoutKeyword(in line: CodeLine) -> Declaration.Role? {
    let isTyped = line.before.utf8.allSatisfy { $0.isNamePart || " \t*&<>[]?".utf8.contains($0) }
    guard isTyped, line.next == "(", line.before.first?.isLetter == true, line.isAtTopOrMember else { return nil }
    guard !line.wordsBefore.contains(where: Keywords.statements.contains) else { return nil }
    return line.after.hasSuffix(";") && !line.after.containsBytes(of: "=>") ? .mention : .named
  }

  /// In C, `struct point *corner` only uses the type.
  private static func followsTypeName(_ line: CodeLine) -> Bool {
    guard let next = line.next else { return true }
    guard next.isLetter || next == "_" else { return !"*;,).".contains(next) }
    return afterTypeName.contains(String(line.after.prefix(while: \.isLetter)))
  }
}
