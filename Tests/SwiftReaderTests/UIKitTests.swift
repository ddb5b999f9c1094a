import SpeakboardCore
import SpeakboardFormats
import SpeakboardTesting
import Testing

@testable import LinuxSupport
@testable import PortableSupport

@Suite(.needsSwiftReader) struct UIKitTests {
  func project(setUp: String, members: String = "") throws -> AppProject {
    let source = """
      class Pad: UIView {
        init() {
          super.init(frame: .zero)
          \(setUp)
        }
        func key(_ title: String? = nil) -> UIButton {
          let button = UIButton(type: .system)
          button.setTitle(title, for: .normal)
          return button
        }
        \(members)
      }
      """
    return try AppProject(["Pad.swift": source])
  }

  @Test(arguments: [
    (
      """
      let rows = [["1", "2"], ["3", "4"]].map { UIStackView(arrangedSubviews: $0.map { key($0) }) }
      let stack = UIStackView(arrangedSubviews: rows.reversed())
      stack.axis = .vertical
      addSubview(stack)
      """, ["3 4", "1 2"]
    ),
    (
      """
      for index in (0..<4).reversed() {
        let button = key("\\(index)")
        button.frame = CGRect(x: index % 2 * 50, y: index / 2 * 50, width: 50, height: 50)
        addSubview(button)
      }
      """, ["0 1", "2 3"]
    ),
    (
      """
      let (a, b, c) = (key("a"), key("b"), key("c"))
      [c, b, a].forEach { addSubview($0) }
      NSLayoutConstraint.activate([
        b.topAnchor.constraint(equalTo: a.topAnchor), b.leadingAnchor.constraint(equalTo: a.trailingAnchor),
        c.topAnchor.constraint(equalTo: a.bottomAnchor),
      ])
      """, ["a b", "c"]
    ),
    (
      """
      var configuration = UIButton.Configuration.plain()
      configuration.title = "Go"
      addSubview(UIButton(configuration: configuration))
      _ = key("never added")
      """, ["Go"]
    ),
    (
      #"let row = UIStackView(); [key("1"), key("2")].forEach(row.addArrangedSubview); [row].forEach(addSubview)"#,
      ["1 2"]
    ),
    (#"let erase = key("<"); erase.accessibilityLabel = "Delete"; addSubview(erase)"#, ["Delete"]),
  ])
  func keysAreReadInTheOrderShown(setUp: String, picture: [String]) throws {
    #expect(try project(setUp: setUp).keyboard("Pad.swift").picture == picture)
  }

  @Test func aSubclassTitlesItselfAndAControlIsReadByItsLabel() throws {
    let app = try project(setUp: "addSubview(Digit(number: 5)); addSubview(Tile())")
    try app.sandbox.write(
      "Keys.swift",
      """
      class Digit: UIButton {
        init(number: Int) {
          super.init(frame: .zero)
          setTitle(String(number), for: .normal)
          accessibilityTraits = .keyboardKey
        }
      }
      class Tile: UIControl {
        let label = UILabel()
        override init(frame: CGRect) {
          super.init(frame: frame)
          label.text = "6"
          addSubview(label)
        }
      }
      """)
    var reader = Reader(try app.keyboard("Pad.swift"))
    #expect(reader.speakScreen() == ["5", "6"])
    #expect(try reader.tap("6") == ["6"])
    #expect(reader.doubt(aboutField: nil)?.contains("\"6\"") == true)
  }

  @Test func aCollectionsCellsAreItsKeys() throws {
    let source = """
      class Cap: UICollectionViewCell {
        let label = UILabel()
        override init(frame: CGRect) { super.init(frame: frame); contentView.addSubview(label) }
      }
      class Pad: UICollectionViewController {
        override func viewDidLoad() { collectionView.register(Cap.self, forCellWithReuseIdentifier: "cap") }
        override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 3 }
        override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
          let cell = view.dequeueReusableCell(withReuseIdentifier: "cap", for: path) as! Cap
          cell.label.text = "\\(path.item + 1)"
          return cell
        }
      }
      """
    #expect(try AppProject(["Pad.swift": source]).keyboard("Pad.swift").picture == ["1 2 3"])
  }

  @Test func keysThatAMethodNamesLaterHaveThoseNames() throws {
    let members = """
      lazy var keys = [key(), key()]
      func show() { for (index, key) in keys.enumerated() { key.setTitle("\\(index)", for: .normal) } }
      """
    let app = try project(setUp: "keys.forEach { addSubview($0) }", members: members)
    #expect(try app.keyboard("Pad.swift").picture == ["0", "1"])
  }

  @Test(arguments: [
    ("", ["error missing-label"]),
    ("func update(_ text: String) { erase.accessibilityLabel = text }", ["warning unread-keys"]),
  ])
  func aLabelThatAnyMethodMaySetIsNotMissing(method: String, verdicts: [String]) throws {
    let setUp =
      #"erase.setImage(UIImage(named: "backspace"), for: .normal); [key("1"), key("2"), erase].forEach { addSubview($0) }"#
    let app = try project(setUp: setUp, members: "let erase = UIButton()\n" + method)
    #expect(try app.verdicts("Pad.swift") == verdicts)
  }

  @Test(arguments: [
    (#"UIView.performWithoutAnimation { done.setTitle("Done", for: .normal) }"#, "Done"),
    (#"done.configurationUpdateHandler = { $0.configuration = .plain(); $0.configuration?.title = "Done" }"#, "Done"),
    (#"done.accessibilityLabelBlock = { "Done" }"#, "Done"),
    ("Server.titles.sink { done.setTitle($0, for: .normal) }", "unknown name"),
    ("Server.titles.bind(to: done.rx.title())", "unknown name"),
    (#"done.setValue("Done", forKey: "accessibilityLabel")"#, "unknown name"),
  ])
  func aNameThatIsSetIndirectlyIsNotMissing(line: String, name: String) throws {
    let app = try project(setUp: "let done = UIButton(); addSubview(key(\"1\")); addSubview(done)\n" + line)
    #expect(try app.keyboard("Pad.swift").picture == ["1", name])
  }

  @Test func anOutletThatAnotherClassNamesIsNotBlamed() throws {
    let app = try AppProject([
      "Tools.xib": AppProject.xib(AppProject.eraseKey, owner: AppProject.owner),
      "PadController.swift": "class PadController: UIViewController { @IBOutlet var eraseButton: UIButton! }",
      "Flow.swift": "func show(_ pad: PadController) { pad.eraseButton.accessibilityLabel = title }",
    ])
    #expect(try app.verdicts("Tools.xib") == [])
  }

  @Test func theLineToAddNamesTheVariable() throws {
    let app = try project(
      setUp: #"let erase = key(); erase.setImage(UIImage(named: "backspace"), for: .normal); addSubview(erase)"#)
    #expect(try app.findings("Pad.swift").map(\.fix) == [#"erase.accessibilityLabel = "Delete""#])
  }

  @Test func anOutletIsFollowedIntoItsClass() throws {
    let controller = """
      class PadController: UIViewController {
        @IBOutlet weak var eraseButton: UIButton!
        override func viewDidLoad() {
          eraseButton.accessibilityLabel = NSLocalizedString("Delete", comment: "")
          eraseButton.accessibilityTraits.insert(.keyboardKey)
        }
      }
      """
    let app = try AppProject([
      "Base.lproj/Pad.xib": AppProject.xib(AppProject.eraseKey, owner: AppProject.owner),
      "PadController.swift": controller,
    ])
    #expect(Reader(try app.keyboard("Base.lproj/Pad.xib")).speaking() == ["Delete"])
    let error = #expect(throws: InputError.self) { try app.keyboard("PadController.swift") }
    #expect(error?.message.contains(".xib or a storyboard") == true)
  }

  @Test func aGuardOnWhatTheAppSetsFirstIsPassed() throws {
    let controller = """
      class PadController: UIViewController {
        @IBOutlet private weak var eraseButton: UIButton!
        private var model: Model?
        override func viewDidLoad() {
          guard let model else { return }
          let button: UIButton = eraseButton
          button.setTitle("Delete", for: .normal)
        }
      }
      """
    let app = try AppProject([
      "Pad.xib": AppProject.xib(AppProject.eraseKey, owner: AppProject.owner), "Code.swift": controller,
    ])
    #expect(try app.keyboard("Pad.xib").picture == ["Delete"])
  }

  @Test func aKeyThatCodeHidesGetsOnlyAWarning() throws {
    let controller = """
      class PadController: UIViewController {
        @IBOutlet private var eraseButton: UIButton!
        override func viewDidLoad() { eraseButton.isHidden = true }
      }
      """
    let app = try AppProject([
      "Tools.xib": AppProject.xib(AppProject.eraseKey, owner: AppProject.owner), "Code.swift": controller,
    ])
    #expect(try app.verdicts("Tools.xib") == ["warning missing-label"])
  }

  @Test func anExtensionThatHostsSwiftUIIsRead() throws {
    let source = """
      class KeyboardViewController: UIInputViewController {
        override func viewDidLoad() { view.addSubview(UIHostingController(rootView: Letters()).view) }
      }
      """
    let letters = #"struct Letters: View { var body: some View { Button("a") {}; Button("b") {} } }"#
    #expect(
      try AppProject(["Main.swift": source, "Letters.swift": letters]).keyboard("Main.swift").picture == ["a", "b"])
  }
}
