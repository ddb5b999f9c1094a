/// The phrases that the code says by name. Each is a key of every language's `phrases.txt`.
package enum Phrase: String, PhraseFamily {
  package static let prefix: String = ""

  // Text and the caret
  case blank, top, bottom, start, end, hidden, lineContinues, noIndent, tabs, spaces, blanks, characters, words
  case outdented
  case readingStopped, moreToRead
  case repeated, position, place, atLine, headingLevel, noHeading, noBracket, unmatchedBracket, linePrompt, noSuchLine

  // Characters and numbers
  case capital, allCapitals, decimalPoint, decimalComma, codePoint, flag, ideograph, hiragana, katakana, smallKana
  case strayByte, readingsHint

  // Editing
  case selected, unselected, selectionStarted, selectionDropped, nothingSelected, deleted, cut, copied, pasted
  case clipboardEmpty, undone, redone, removed, putBack, nothingToUndo, nothingToRedo

  // Finding
  case findPrompt, findBackwardPrompt, replacePrompt, replacementPrompt, replaceQuestion, replacedCount, nothingToFind
  case notFound, wrapped, badPattern, runawayPattern

  // Spelling
  case doubled, deleteDoubled
  case misspelt, noMistakes, noWord, correctlySpelt, wordAdded, wordAccepted, suggestions, noSuggestions
  case doubleSpace, spaceBeforeMark, spaceAfterMark, noSpaceBeforeMark, noSpaceAfterMark, needsCapital, strayCapitals
  case unclosedMark, unopenedMark, afterWord, beforeWord, noOtherMistakes
  case keepOneSpace, addMark, deleteMark, replaceMark, moveSpace, mended

  // Files
  case untitled, newFile, readOnly, isPrivate, saved, notSaved, isSaved, isUnsaved, saveFailed, namePrompt, needsName
  case saveBeforeQuitting, overwriteChanged, overwriteExisting, closed, discarded, restored, recoverQuestion
  case earlierEditsKept
  case saveAsUnicode, secondEditor, journalFailed, journalUnreadable, cannotOpen, cannotStart, cannotStore, noPermission
  case diskFull, fileReadOnly, noFolder, noFile, isFolder, notAFile, isBinary, tooLarge, notText, notUnicode
  case unknownEncoding, encodingQuestion, wrongEncoding, strayBytesKept, cannotEncode

  // Several documents
  case openPrompt, pickerOfFilesHint, matches, items, folder, recentFile, onlyDocument, openElsewhere
  case saveBeforeClosing, aborted, editsSetAside, editsInMemory, editsNotKept, leaveAnyway, noWayToRestore
  case changedOnDisk, goneFromDisk, fileLost, reloadQuestion, reloaded, nothingDiscarded, discardedRestored, hasNoFile
  case noChanges, changedTo, added, moreChanges, lineNumber, lines

  // Reading
  case readingHint, pipedText, waitingForText, moreMayCome, emptyText, cutShort, nothingPiped, isForReading
  case conversionFailed, noTextInside, needsPackage, wouldRuin, notPlainText

  // The parts of a document
  case noteLabel, pageLabel, roleEnd, listStart, mergedCell, headerChosen, taskDone, taskNotDone
  case trackedChanges, comments, changesHint, noMoreLinks, noMoreLists, noMoreTables, noMoreChanges
  case noLinkHere, linkLeadsOut, linkBroken, noPages, noSuchPage
  case undescribedPicture, unreadObject, damagedPart, cutHere, scannedPage, recognisedText, hasRecognisedText, hasScans
  case cellTrue, cellFalse, textBox, pageHeader, pageFooter, hiddenSheet, damagedFile, protectedFile, unpacksTooLarge,
    placesMayHaveMoved

  // Places
  case bookmarkSet, bookmarkRemoved, noBookmarks, bookmarksNotKept, noWayBack, noOutline, noDefinition, definitionAtLine
  case inside
  case blockStart, blockEnd

  // Lines, tables and diffs
  case commented, uncommented, noComments, movedAbove, movedBelow
  case tableStart, notInTable, rowStart, rowEnd, columnNumber, columnsTitle, cellPlace, lineAdded, lineRemoved, hunk
  case atLineEnd, notAChangedLine, sameText, tooLongToCompare, inTurn, indentedBy

  // Shape, mail and merges
  case reflowed, nothingToReflow, joined, indented, longSubject, longLine, layoutRulesUnread
  case quoted, quotedDeeper, notQuoted
  case conflict, conflictsFound, noConflicts, notInConflict, brokenConflict, conflictSide, noLines, conflictHint
  case keptOurs, keptTheirs, keptBoth, conflictsLeft, noConflictsLeft
  case lineFromSide, lineRemovedFromSide, parent, renamedFrom, copiedFrom, binaryFile, noMoreFiles
  case deletedFile, modeChanged

  // Exporting
  case promptWithOffer, exported, exportFailed, exportNeedsFormat, overwriteExport, isOwnFile, textNotSaved
  case nothingToExport, undescribedPictures, linksAsText, tagsAsText, hiddenParts, unusedFields, controlsAsSpaces
  case addedTitle
  case pages, headings, tables, lists, links, notes, pictures, wordsMissing, picturesMissing

  // Projects
  case files, matchesTitle, noDefinitionOf, definitions, inProject, projectCut, secretFilesLeftOut
  case filesNotSearched, noSureDefinition, withoutCtags, matchGone

  // Programs
  case commandPrompt, filterPrompt, unsavedName, commandDone, commandFailed, noOutput, outputEnding, outputTitle
  case placesFound, noErrors, noMoreErrors, filtered, unchanged, cannotRun, outputNotText, pasteNotText

  // A program in a terminal
  case terminalHint, terminalHelp, reviewTitle, backInProgram, programEnded, programFailed, noProgram, cannotRunProgram
  case bell, linesSoFar, linesSkipped, noMoreCommands, noPlaceHere
  case screenChanged, paneNumber, noMorePanes, noStatus

  // Help and prompts
  case readerHelp, codeHelp, markdownHelp, tableHelp, diffHelp, rebaseHelp, outputHelp, conflictHelp, commitHelp
  case helpHint, helpHintWithOtherKey, quitHint, helpTitle, editorHelp, formHelp, palettePrompt, keyHelpOn, keyHelpOff
  case selecting
  case unboundKey, unknownKey, functionKey, noKey, noMatch, menuHint, promptHint, cancelled, notHere, internalFault

  // Jobs
  case progress, stopHint, stopping, tooLateToStop, keysDropped

  // Traits
  case isSelected, dimmed, button, toggle, textField, secureTextField, textView, isEditing, heading, link, adjustable
  case image, searchField, unlabelled, checkBox, radioButton, isDisabled

  // Forms and pickers
  case required, incomplete, tooLong, notAllowed, characterNotAllowed, oneSeparator, keyLeftOut, pasteLeftOut
  case openNumber, unclearSecret, oneLine, cannotFocus, firstField
  case lastField, submitted, multiLineHint, cancelQuestion, pickerHint, noSuchValue, nothingChosen, pickerExample
  case noSuchDay, shortYear, openHour, confirmHint, yesOrNo, yesNoOrAll, yesNoOrStay, hours, minutes

  // Keyboards
  case backInText, keyboardHidden, noKeyboard, noKeys, noSuchKey, noAction, layerShown, keyPosition, alternates
  case alternatesHint, noAlternates, pending, noCombination, characterPrompt, deadKey, unknownText

  // Composing
  case segment, segments, convertFirst, nothingComposed, japaneseInput, latinInput, forgetQuestion, wordsForgotten
  case changeHint, wordsNotKept, wordsDamaged, wordForgotten, wordNotLearnt
  case wordStillListed, wordStillInText, wordNotForgotten

  // Braille
  case brailleHint, notADot, capitalSign, numberSign, dots, noText, routingKey, noDisplay, displayBack

  // The full view
  case moreToShow

  // Switch scanning
  case scanTimerHint, scanStepHint, scanRow, scanBack, scanTyping, scanResting
  case switchHelp, keyHelpOnForSwitches, terminalHintForSwitches, encodingChoice
  case switchWouldFail, scanningWouldBeSilent

  // Speech, sound and libraries
  case chosenVoiceFailed, doctorChosenVoice
  case engineFailed, noEngine, noAudio, unknownVoice, missingPackage, missingTable, doctorWorks, doctorFails
  case forwardOnlyTable, noDictionary, clipboardNotReached, clipboardNeedsPackage, debianPackage, missingDictionary
  case clipboardSilent
  case doctorHealthy, doctorProblems, doctorEngine, doctorAudio, doctorAudioFix, doctorLocale, doctorLocaleFix
  case doctorAudioStalled, doctorSettings, doctorSpelling, doctorBraille, doctorLayouts, doctorKanji, doctorTerminal
  case doctorReadingVoice, doctorUnused, doctorVoiceFix, doctorWords, doctorSymbols, doctorConversion
  case doctorDisplay, doctorDisplayFix, doctorCells, doctorSetting, doctorClipboard, noDesktop, doctorDocuments
  case doctorProject, doctorEditorConfig, doctorExport, doctorExportPDF
  case doctorPDF, doctorScans, doctorRTF, doctorDefinitions, doctorSwift, doctorSwiftFix, doctorSwiftBuild,
    doctorMissing

  // Natural voices
  case noSuchReadingVoice, readingVoiceFailed, badVoiceFile, voiceKeepsFailing, needsRuntime
  case findingVoice, downloadingVoice, percent, voiceTerms, voiceInstalled, voiceSetting, cannotDownload
  case damagedDownload, unusableVoice, voiceLacksLanguage, runtimePackage

  // Settings
  case readerSpeaks, speakingBesideReader, secretKeysUnshown, doctorReader, doctorReaderSpeaks, doctorNoReader
  case settingsTitle, speechIsOff, setting, numberRange, anyText, badValue, settingsMistake, notASetting, notAValue
  case forOwnVoice
  case notAKey
  case notACommand, notASection, needsEquals, newerFormat, settingsNotStored, notInProfile
  case ownLanguage, languageCode
  case noValue = "value.none"
}
