import ReliefGraphics
import ReliefSystem

extension Parts.Part {
  /// Works out what lies on what, by counting inwards from the outside.
  static func stacked(colors: [RGBA], borders: [Parts.Border]) -> [Self] {
    var own = [[Parts.Border]](repeating: [], count: colors.count)
    var contacts = [[(other: Int, length: Double)]](repeating: [], count: colors.count)
    var areas = colors.map { _ in 0.0 }
    for border in borders {
      for (part, other, sign) in [(border.left, border.right, -1.0), (border.right, border.left, 1)] where part >= 0 {
        own[part].append(border)
        contacts[part].append((other, border.points.length))
        areas[part] += sign * border.points.sweptArea
      }
    }
    let perimeters = contacts.map { $0.reduce(0) { $0 + $1.length } }
    // The marks on a tile add to its perimeter, but not to the way around it.
    let girths = own.indices.map {
      min(perimeters[$0], 2 * Rect(around: own[$0].flatMap(\.points)).size.diagonal.sum())
    }

    var (depths, beneath) = (colors.map { _ in 0 }, colors.map { _ in -1 })
    var order: [Int] = []
    while order.count < colors.count {
      let holds = colors.indices.filter { depths[$0] == 0 }.map { part in
        let placed = contacts[part].filter { $0.other < 0 || depths[$0.other] > 0 }
        let under = placed.max { $0.length < $1.length }?.other ?? -1
        return (part: part, under: under, share: placed.reduce(0) { $0 + $1.length } / max(girths[part], 1))
      }
      let least = min(holds.reduce(0) { max($0, $1.share) }, 0.15)
      for (part, under, share) in holds where share >= least {
        (depths[part], beneath[part]) = (under < 0 ? 1 : depths[under] + 1, under)
        order.append(part)
      }
    }

    var islands = Groups(count: colors.count)
    for border in borders where min(border.left, border.right) >= 0 { islands.join(border.left, to: border.right) }
    let plates = Dictionary(grouping: colors.indices) { islands.root(of: $0) }.mapValues { members in
      func area(at depth: Int) -> Double { members.reduce(0) { depths[$1] == depth ? $0 + areas[$1] : $0 } }
      guard members.count > 1 else { return 0 }
      let loops = members.flatMap { own[$0] }.loops { $0 >= 0 }
      let whole = loops.reduce(0) { max($0, ($1 + [$1[0]]).sweptArea) }
      guard whole > 0.88 * loops.flatMap({ $0 }).hullArea, area(at: 2) > 0.03 * whole else { return 0 }
      // What is outermost may be only a frame around the plate.
      return area(at: 2) > area(at: 1) && area(at: 3) > 0.05 * whole ? 2 : 1
    }

    var levels = depths
    let plateLevels = colors.indices.map { plates[islands.root(of: $0)] ?? 0 }
    for part in order where beneath[part] >= 0 {
      let letter = beneath[part]
      func difference(_ other: Int) -> Double { (colors[part].premultiplied - colors[other].premultiplied).length }
      var around = beneath[letter]
      while around >= 0, difference(around) >= 0.35 * difference(letter) { around = beneath[around] }
      levels[part] = around >= 0 && levels[around] >= plateLevels[part] ? levels[around] : levels[letter] + 1
    }
    return colors.indices.map { part in
      // The width of a rectangle of the same area and perimeter.
      let (quarter, area) = (perimeters[part] / 4, max(areas[part], 0))
      return Self(
        level: levels[part], isGround: plateLevels[part] > 0 && (levels[part] + plateLevels[part]).isMultiple(of: 2),
        color: colors[part], stroke: quarter - max(quarter * quarter - area, 0).squareRoot(), area: area)
    }
  }
}

/// Sets of numbers that can be joined.
struct Groups {
  private var parents: [Int]

  init(count: Int) { parents = Array(0..<count) }

  var count: Int { parents.count }

  mutating func add() -> Int {
    parents.append(count)
    return count - 1
  }

  mutating func root(of member: Int) -> Int {
    var member = member
    while parents[member] != member {
      parents[member] = parents[parents[member]]
      member = parents[member]
    }
    return member
  }

  mutating func join(_ member: Int, to other: Int) {
    let (from, to) = (root(of: member), root(of: other))
    parents[from] = to
  }
}
