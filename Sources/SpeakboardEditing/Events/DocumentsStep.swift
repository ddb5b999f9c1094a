import SpeakboardNarration
import SpeakboardText

/// A follow-up for the open documents.
package enum DocumentsStep: Sendable {
  /// For the document that is shown.
  case current(DocumentStep)
  case search(SearchStep)
  case shell(ShellStep)
  case project(ProjectStep)
  case open(String)
  case opened(Opened, OpeningGoal)
  /// Work on a file came to nothing.
  case failed(IOError)
  case show(DocumentID)
  case saveEnded(SaveRequest, SaveOutcome)
  /// The user has named the encoding of a file that is not UTF-8.
  case decode(DocumentID, String)
  case notice(DiskNews)
  /// Takes the next step of closing, quitting or aborting.
  case leave(Departure)
  /// The files have just been looked at, so it is known which texts are unsaved.
  case checked([DiskNews], Departure)
  /// The unsaved texts have been kept, unless there is an error.
  case setAside(Departure, IOError?)
  case depart(Departure)
}

/// The answer to one of a document's prompts, questions or requests.
package enum DocumentStep: Sendable {
  case save(SaveRequest)
  case export(String, overwrites: Bool)
  case goToLine(String)
  case goToPage(String)
  /// With nil for `saying`, the new place is described.
  case jump(to: Int, saying: [Event]?)
  /// Says what is at the caret, after anything that has yet to be said about the document.
  case describe
  case correct(Range<Int>, String)
  /// Mends the slip that starts at an offset.
  case mend(Change, at: Int)
  case reload
  case reloaded(Document, note: Content?)
  case answerRecovery(isWanted: Bool)
  /// Puts recovered text in as one undo step.
  case restore(TextBuffer)
  /// Puts a discarded text back as one undo step. `position` is its number among the texts that are kept.
  case restoreDiscarded(TextBuffer, position: Content?)
}

package enum ShellStep: Sendable {
  /// Remembers the command before a separate step runs it, so that a stopped command is in the history too.
  case ask(String, isFilter: Bool)
  case run(String)
  case filter(String)
}

package enum ProjectStep: Sendable {
  /// Remembers the text before a separate step searches for it, so that a stopped search is in the history too.
  case ask(String)
  case search(String)
  /// Goes to the definition of this name.
  case follow(String)
  /// Offers the files that have this in their names. With `offersNew`, it may be the name of a new file instead.
  case findFile(String, offersNew: Bool)
}

package enum SearchStep: Sendable {
  /// An empty query repeats the last search.
  case find(String, isBackward: Bool)
  /// A new search may match at the caret. Searching again always moves.
  case goToMatch(isBackward: Bool, isNew: Bool)
  case askForReplacement(String)
  case startReplacing(String)
  case replaceOne, skip, replaceAll, stop
}
