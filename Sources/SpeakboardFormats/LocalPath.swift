import Foundation

extension URL {
  /// The path of a file URL. Any other URL is refused, since nothing is ever fetched.
  package func localPath() throws(InputError) -> String {
    guard isFileURL else { throw InputError("not a file URL", file: absoluteString) }
    return absoluteURL.path(percentEncoded: false)
  }
}
