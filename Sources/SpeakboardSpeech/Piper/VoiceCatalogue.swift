import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The natural voices that can be downloaded, which are those that Piper publishes.
package struct VoiceCatalogue {
  package struct File: Decodable {
    /// In bytes.
    package let size: Int
    fileprivate let md5: String

    private enum CodingKeys: String, CodingKey {
      case size = "size_bytes"
      case md5 = "md5_digest"
    }
  }

  private struct Listing: Decodable {
    var files: [String: File]
  }

  /// In bytes.
  private static let largestFile = 1_000_000_000
  private static let largestCatalogue = 16_000_000
  /// The file of each voice that gives its licence.
  package static let licenceFile: String = "MODEL_CARD"

  private let variables: [String: String]
  private let repository: String
  private let listings: [String: Listing]

  package var names: [String] { listings.keys.sorted() }

  /// Downloads the list. `HF_ENDPOINT` names a mirror, as it does for Hugging Face's own tools.
  package init(variables: [String: String]) throws(IOError) {
    self.variables = variables
    repository = (variables["HF_ENDPOINT"] ?? "https://huggingface.co") + "/rhasspy/piper-voices/resolve/main/"
    let address = repository + "voices.json"
    let bytes = try Download(address, variables: variables).bytes(atMost: Self.largestCatalogue)
    guard let listings = try? JSONDecoder().decode([String: Listing].self, from: Data(bytes)) else {
      throw IOError(.phrase(.damagedDownload, ["name": .name(address)]))
    }
    self.listings = listings
  }

  /// Smallest first, so that the model comes after its licence, and a voice is found only once all its files are there.
  package func files(of name: String) -> [(path: String, file: File)] {
    (listings[name]?.files ?? [:]).map { ($0.key, $0.value) }.sorted { $0.file.size < $1.file.size }
  }

  /// Fetches only the small file that describes the voice, and throws the reason if the voice could not be used.
  package func checkUsable(_ name: String) throws(IOError) {
    let files = files(of: name)
    guard let model = files.first(where: { $0.path.hasSuffix(PiperVoice.modelSuffix) }),
      let description = files.first(where: { $0.path == model.path + ".json" }),
      files.allSatisfy({ (0...Self.largestFile).contains($0.file.size) })
    else { throw IOError(.phrase(.unusableVoice, ["name": .name(name)])) }
    try PiperVoice.check(configuration: fetch(description.path, description.file) { _ in }, ofVoice: name)
  }

  /// Fails unless the file is what the catalogue says. `progress` gets the count of bytes so far.
  package func fetch(_ path: String, _ file: File, progress: (Int) -> Void) throws(IOError) -> [UInt8] {
    let escaped = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? path
    let download = Download(repository + escaped, variables: variables)
    let bytes = try download.bytes(atMost: min(file.size, Self.largestFile)) { progress($0) }
    guard try download.md5(of: bytes) == file.md5 else {
      throw IOError(.phrase(.damagedDownload, ["name": .name(path.fileName)]))
    }
    return bytes
  }
}
