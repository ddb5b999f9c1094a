import SpeakboardAssertions
import SpeakboardAudit
import Testing
import XCTest

struct AssertionTests {
  static let findings = Audit().findings(
    in: Keyboard(name: "Pad", rows: [[Key("⌫", action: .deleteBackward), Key("", image: "globe")]]))

  @Test func eachFindingIsAnIssueAtTheCallersLine() async {
    expectNoFindings([])
    await confirmation(expectedCount: 2) { wasRecorded in
      withKnownIssue {
        expectNoFindings(Self.findings)
      } matching: { issue in
        wasRecorded()
        return issue.sourceLocation?.line == #line - 3 && issue.comments.first?.rawValue.hasPrefix("Pad:") == true
      }
    }
  }

  @Test func eachFindingIsAFailureInXCTest() async {
    // A detached task is outside this test, as a case of XCTest is.
    let failureCount = await Task.detached {
      let testCase = XCTestCase(name: "audit") { _ in expectNoFindings(Self.findings) }
      testCase.run()
      return testCase.testRun?.failureCount
    }.value
    #expect(failureCount == 2)
  }
}
