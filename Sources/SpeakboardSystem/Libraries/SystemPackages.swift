import Foundation
import SpeakboardCore

/// What the system at hand calls a package. The code knows each by its key in `package-names.txt`.
package struct SystemPackages: Sendable {
  package static let current: SystemPackages = SystemPackages(root: "")
  /// The project that makes each package.
  static let projects: [String: String] = Table.sharedByKey("package-names.txt").mapValues(\.text)

  private static let versionMark = "N"
  /// Debian added this to the names of some libraries when it moved to 64-bit time.
  private static let time64 = "t64"

  /// What stands before each of the system's paths.
  let root: String

  /// Debian's relatives count. Apt alone is no sign, since other systems have it for building Debian packages.
  package var isDebian: Bool { "\(root)/etc/debian_version".fileExists && "\(root)/usr/bin/apt-get".fileExists }

  /// The installed packages tell this at once, where asking apt can take seconds.
  private var hasTime64Names: Bool {
    // The list also has names that a package only mentions, as ours does.
    let states = lines(from: "dpkg-query", "--show", "--showformat=${db:Status-Status}\n", "*" + Self.time64)
    return states.contains("installed")
  }

  /// What to tell the user to install: a package that this system has, or else the project that makes it.
  package func content(for package: String) -> Content {
    guard let name = debianName(of: package) else { return .name(Self.projects[package] ?? package) }
    return .phrase(.debianPackage, ["name": .name(name)])
  }

  /// Nil if this system has no such package. A name with a version mark can take seconds, since apt is asked.
  package func debianName(of package: String) -> String? {
    guard isDebian else { return nil }
    if package.hasSuffix(Self.versionMark) { return newest(startingWith: String(package.dropLast())) }
    let renamed = package + Self.time64
    return Self.projects[renamed] != nil && hasTime64Names ? renamed : package
  }

  private func newest(startingWith stem: String) -> String? {
    let names = lines(from: "apt-cache", "pkgnames", stem)
    let versioned = names.filter { $0.dropFirst(stem.count).wholeMatch(of: /[0-9.]+(t64)?/) != nil }
    return versioned.max { $0.compare($1, options: .numeric) == .orderedAscending }
  }

  private func lines(from program: String, _ arguments: String...) -> [String] {
    let run = try? FinishedProcess(["\(root)/usr/bin/\(program)"] + arguments, variables: [:], progress: JobProgress())
    return String(keeping: run?.output ?? []).lines
  }
}

extension IOError {
  /// `name` is a key of `package-names.txt`.
  package static func missingPackage(_ name: String, on system: SystemPackages = .current) -> IOError {
    IOError(.phrase(.missingPackage, ["package": system.content(for: name)]))
  }
}
