import Glibc

// Speakboard starts this program, and asks it what views a Swift file builds. Questions and answers are
// `ReaderRecord` values.

guard Array(CommandLine.arguments.dropFirst()) == ReaderRecord.arguments else {
  print("speakboard-swift reads Swift source for the speakboard command of its own version. Run that instead.")
  exit(2)
}

// Evaluating source can take unbounded memory. Past this limit the program ends, and Speakboard reports that.
var memoryLimit = rlimit(rlim_cur: 4 << 30, rlim_max: 4 << 30)
setrlimit(__rlimit_resource_t(RLIMIT_AS.rawValue), &memoryLimit)

let output = fdopen(STDOUT_FILENO, "w")
var projects: [String: Project] = [:]
var translationsByName: [String: Translations] = [:]
while let request = ReaderRecord(reading: { UInt8(exactly: getchar_unlocked()) }) {
  let root = request["project"] ?? ""
  let introduction = request.children(named: "introduction").first
  let project =
    projects[root] ?? Project(paths: introduction?.children(named: "source").compactMap { $0["path"] } ?? [])
  projects[root] = project
  if request["isForWholeProject"] == "true" { project.loadAll() }
  let translationsName = request["translations"] ?? ""
  if let introduction { translationsByName[translationsName] = Translations(introduction) }
  project.translations = translationsByName[translationsName] ?? Translations()
  let answer =
    if let file = request.children(named: "file").first {
      FileViews(project: project, file: project.load(file["path"] ?? "", text: file["text"] ?? "")).record
    } else {
      NibViews(project, request: request).record
    }
  let bytes = answer.bytes
  fwrite(bytes, 1, bytes.count, output)
  fflush(output)
}
