/// What a job is busy with, as the user is told.
package enum Activity: String, PhraseFamily {
  case opening, finding, replacing, spelling, counting, moving, saving, exporting, running, working

  package static let prefix: String = "activity."
}
