// A build with the static standard library, such as the program's own, has no test framework.
#if canImport(Testing) && canImport(XCTest)
  import SpeakboardAudit
  import Testing
  import XCTest

  /// Reports each finding as a failure of its own at the caller's line, in Swift Testing or in XCTest.
  public func expectNoFindings(
    _ findings: [Finding], fileID: String = #fileID, filePath: StaticString = #filePath, line: UInt = #line,
    column: Int = #column
  ) {
    let place = SourceLocation(fileID: fileID, filePath: "\(filePath)", line: Int(line), column: column)
    for finding in findings {
      if Test.current == nil {
        XCTFail(finding.description, file: filePath, line: line)
      } else {
        Issue.record(Comment(rawValue: finding.description), sourceLocation: place)
      }
    }
  }
#endif
