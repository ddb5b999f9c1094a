/// An app of 1,500 Swift files. Two fifths are views, which hold one another, share components and look their words
/// up. The rest are models.
enum SampleApp {
  private static let featureCount = 299

  /// Each tenth screen has one unlabelled button in its toolbar.
  static let faultCount: Int = featureCount / 10

  static var files: [(name: String, text: String)] {
    let features = (1...featureCount).flatMap { number in
      [
        ("Screen\(number).swift", screen(number)), ("Controller\(number).swift", controller(number)),
        ("Model\(number).swift", model("Model\(number)")), ("Store\(number).swift", model("Store\(number)")),
        ("Service\(number).swift", model("Service\(number)")),
      ]
    }
    let strings = (1...featureCount).map { "\"screen.\($0).open\" = \"Open item \($0)\";" }
    return features + shared + [("en.lproj/Localizable.strings", strings.joined(separator: "\n"))]
  }

  private static let shared = [
    ("Digits.swift", #"struct Digits: View { var body: some View { ForEach(0...9) { Button("\($0)") {} } } }"#),
    (
      "IconButton.swift",
      """
      struct IconButton: View {
        let picture: String
        let action: () -> Void
        var body: some View { Button(action: action) { Image(picture).padding(8) } }
      }
      """
    ),
    (
      "Card.swift", "extension View { func card() -> some View { padding(12).background(Color.gray).cornerRadius(8) } }"
    ),
    (
      "RoundButton.swift",
      """
      final class RoundButton: UIButton {
        init(picture: String) {
          super.init(frame: .zero)
          setImage(UIImage(named: picture), for: .normal)
        }
      }
      """
    ),
    ("BaseController.swift", "class BaseController: UIViewController { override func viewDidLoad() { setUp() } }"),
  ]

  /// A screen holds two others, so the first leads to all of them.
  private static func screen(_ number: Int) -> String {
    let sections = (1...6).map { index in
      """
        private var section\(index): some View {
          VStack(alignment: .leading, spacing: 12) {
            Text(model.summary\(index)(of: model.items)).font(.headline).foregroundColor(.secondary)
            if let item = model.items.first(where: { $0.index == \(index) }) { Text(item.name) }
            Button(action: { isEditing = true }) { Label("screen.\(number).open", systemImage: "chevron.right") }
            IconButton(picture: "ic_pin") { model.pin(\(index)) }.accessibilityLabel("Pin")
          }
          .card()
        }
      """
    }
    let inner = [number * 2, number * 2 + 1].filter { $0 <= featureCount }.map { "Screen\($0)(model: Model\($0)())" }
    return """
      import SwiftUI

      struct Screen\(number): View {
        @ObservedObject var model: Model\(number)
        @State private var isEditing = false

        var body: some View {
          List { \(((1...6).map { "section\($0)" } + inner).joined(separator: "; ")) }
            .toolbar { IconButton(picture: "ic_add") {}\(number % 10 == 0 ? "" : ".accessibilityLabel(\"Add\")") }
            .sheet(isPresented: $isEditing) { VStack { TextField("Name", text: $model.name); Button("Done") {} } }
        }

      \(sections.joined(separator: "\n\n"))
      }
      """
  }

  private static func controller(_ number: Int) -> String {
    let parts = (1...6).map { index in
      """
        private lazy var button\(index): UIButton = {
          let button = RoundButton(picture: "ic_\(index)")
          button.accessibilityLabel = NSLocalizedString("screen.\(index).open", comment: "")
          button.addTarget(self, action: #selector(tapped\(index)), for: .touchUpInside)
          return button
        }()

        @objc private func tapped\(index)() {
          service.pin(\(index))
          caption.text = store.summary\(index)(of: store.items)
          navigationController?.pushViewController(Controller\(number % featureCount + 1)(), animated: true)
        }
      """
    }
    return """
      import UIKit

      final class Controller\(number): BaseController {
        private let store = Store\(number)()
        private let service = Service\(number)()
        private let caption = UILabel()

        func setUp() {
          navigationItem.rightBarButtonItem = UIBarButtonItem(barButtonSystemItem: .done, target: nil, action: nil)
          let stack = UIStackView(arrangedSubviews: [caption, \((1...6).map { "button\($0)" }.joined(separator: ", "))])
          view.addSubview(stack)
          stack.topAnchor.constraint(equalTo: view.topAnchor, constant: 8).isActive = true
        }

      \(parts.joined(separator: "\n\n"))
      }
      """
  }

  private static func model(_ name: String) -> String {
    let functions = (1...12).map { index in
      """
        func summary\(index)(of items: [Item]) -> String {
          guard let newest = items.max(by: { $0.date < $1.date }) else { return "Nothing yet" }
          let names = items.filter { $0.index > \(index) && !$0.name.isEmpty }.map(\\.name).sorted()
          return names.count > 3 ? "\\(newest.name) and \\(names.count - 1) more" : names.joined(separator: ", ")
        }
      """
    }
    return """
      import Foundation

      final class \(name): ObservableObject {
        @Published var items: [Item] = []
        @Published var name = ""

        func pin(_ index: Int) { items.insert(items.remove(at: index), at: 0) }

      \(functions.joined(separator: "\n\n"))
      }
      """
  }
}
