import SpeakboardCore

/// Looks through the files of a project, with git or ripgrep, and Universal Ctags.
package struct SystemProjects: Projects {
  /// Past either limit, the result is marked as cut.
  var fileLimit: Int = 100_000
  var placeLimit: Int = 10_000
  var workingFolder: String = ".".resolvedPath

  private let variables: [String: String]
  /// Copies of this value share it.
  private let cache: TagCache

  package init(variables: [String: String]) {
    self.variables = variables
    cache = TagCache(ctags: Ctags(variables: variables))
  }

  package func definitions(of name: String, in scope: ProjectScope, progress: JobProgress) throws(IOError)
    -> ProjectPlaces
  {
    let reader = try reader(for: scope, progress: progress)
    return limited(try DefinitionSearch(name: name, owner: scope.owner, reader: reader, cache: cache).run())
  }

  package func matches(of text: String, isCaseSensitive: Bool, in scope: ProjectScope, progress: JobProgress)
    throws(IOError) -> ProjectPlaces
  {
    let query = LiteralQuery(text, isCaseSensitive: isCaseSensitive)
    return limited(try MatchSearch(query: query, reader: reader(for: scope, progress: progress)).run(limit: placeLimit))
  }

  package func files(named part: String, in scope: ProjectScope, progress: JobProgress) throws(IOError) -> ProjectPlaces
  {
    let files = try reader(for: scope, progress: progress).files
    var result = files.emptyResult
    let paths = FileNameQuery(part).ranked(files.all.map(\.path) + files.links)
    result.places = try ProjectFiles.map(paths, progress: progress) { path in
      ProjectText.isOnlyData(at: path.path(from: files.root)) ? nil : ProjectPlace(path: path)
    }
    return limited(result)
  }

  private func reader(for scope: ProjectScope, progress: JobProgress) throws(IOError) -> ProjectReader {
    let folders = UserFolders(environment: variables)
    let root = ProjectRoot.of(scope.path?.resolvedPath, workingFolder: workingFolder, home: folders.home.resolvedPath)
    let lister = FileLister(variables: variables, progress: progress)
    let files = try ProjectFiles(root: root, scope: scope, lister: lister, limit: fileLimit)
    return ProjectReader(files: files, rules: PrivacyRules(folders: folders), progress: progress)
  }

  private func limited(_ whole: ProjectPlaces) -> ProjectPlaces {
    var result = whole
    result.places = Array(whole.places.prefix(placeLimit))
    result.isCut = whole.isCut || whole.places.count > placeLimit
    return result
  }
}
