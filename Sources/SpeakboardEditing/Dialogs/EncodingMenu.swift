import SpeakboardNarration
import SpeakboardText

/// Asks which encoding a file has. Each item reads some of the file's words, so that the right one can be heard.
package enum EncodingMenu {
  package static func menu(of choices: [EncodingChoice], for id: DocumentID) -> Menu {
    let items = choices.map { choice in
      let reading = choice.sample.map(Content.text) ?? .phrase(.strayBytesKept)
      var item = Menu.Item(.list([.name(choice.name), reading]), .documents(.decode(id, choice.name)))
      item.names = [choice.name]
      return item
    }
    var menu = Menu(.phrase(.encodingQuestion), items: items)
    menu.titleForSwitches = .phrase(.encodingChoice)
    menu.cancellation = [.run(.close)]
    return menu
  }
}
