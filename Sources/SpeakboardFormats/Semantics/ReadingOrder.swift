import SpeakboardText

/// Makes views of a dump's elements, which are then read in the order of the dump's own framework.
enum ReadingOrder {
  /// An element, with those that are inside it.
  struct Branch {
    var element: SemanticElement
    var children: [Branch] = []
  }

  /// `order` has the elements in the order in which a screen reader visits them.
  static func root(of branches: [Branch], order: [SemanticElement], locale: UserLocale) -> View {
    let frames = frames(of: order.filter { $0.view != nil }, isRightToLeft: locale.isRightToLeft)
    var root = View(children: branches.flatMap { views(of: $0, frames: frames) })
    root.key.origin.line = branches.first?.element.line ?? 1
    root.names = branches.compactMap(\.element.id)
    return root
  }

  /// Groups the items whose spans overlap, from the lowest span up.
  /// `join` gives the end of a group from its end so far and that of its new item.
  static func bands<Item>(
    of items: [Item], span: (Item) -> (start: Double, end: Double), join: (Double, Double) -> Double
  ) -> [[Item]] {
    var bands: [[Int]] = []
    var end = -Double.infinity
    for index in items.indices.sorted(by: { span(items[$0]).start < span(items[$1]).start }) {
      let own = span(items[index])
      if own.start < end {
        bands[bands.count - 1].append(index)
        end = join(end, own.end)
      } else {
        bands.append([index])
        end = own.end
      }
    }
    return bands.map { $0.sorted().map { items[$0] } }
  }

  /// A keyboard is read by rows, so each element keeps its column and is moved to a row that keeps the order.
  /// The result is keyed by the elements' lines.
  private static func frames(of order: [SemanticElement], isRightToLeft: Bool) -> [Int: View.Frame] {
    let rowHeight = 2 * PlacedKey.rowTolerance
    var frames: [Int: View.Frame] = [:]
    var top = 0.0
    var previous: View.Frame?
    for element in order {
      let own = element.frame
      if let previous {
        let isLevel = own.y < previous.y + previous.height && previous.y < own.y + own.height
        let isFurther = isRightToLeft ? own.x < previous.x : own.x > previous.x
        if !isLevel || !isFurther { top += rowHeight }
      }
      frames[element.line] = View.Frame(x: own.x, y: top, width: own.width, height: rowHeight)
      previous = own
    }
    return frames
  }

  /// Of the nodes that hold others, only those that `--part` can choose stay as containers.
  private static func views(of branch: Branch, frames: [Int: View.Frame]) -> [View] {
    var own = branch.element.view
    own?.frame = frames[branch.element.line]
    let all = (own.map { [$0] } ?? []) + branch.children.flatMap { views(of: $0, frames: frames) }
    var container = View(frame: .zero, children: all)
    guard let id = branch.element.id, !branch.children.isEmpty, container.holdsControls else { return all }
    container.names = [id]
    container.key.origin.line = branch.element.line
    return [container]
  }
}
