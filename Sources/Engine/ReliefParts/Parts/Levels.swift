import ReliefGraphics
import ReliefSystem

/// Works out what lies on what.
struct Levels {
  private let colors: [RGBA]
  private var borders: [[Parts.Border]]
  private var contacts: [[(other: Int, length: Double)]]
  private var areas: [Double]
  /// What each part lies on, or -1.
  private var beneath: [Int]
  private var levels: [Int]
  private var isGround: [Bool]
  private var isBare: [Bool]

  init(colors: [RGBA], borders all: [Parts.Border]) {
    self.colors = colors
    (borders, contacts, areas) = (colors.map { _ in [] }, colors.map { _ in [] }, colors.map { _ in 0 })
    (beneath, levels, isGround) = (colors.map { _ in -1 }, colors.map { _ in 0 }, colors.map { _ in false })
    isBare = isGround
    var islands = Groups(count: colors.count)
    for border in all {
      for (part, other, sign) in [(border.left, border.right, -1.0), (border.right, border.left, 1)] where part >= 0 {
        borders[part].append(border)
        contacts[part].append((other, border.points.length))
        areas[part] += sign * border.points.sweptArea
        if other >= 0 { islands.join(part, to: other) }
      }
    }
    for members in Dictionary(grouping: colors.indices, by: { islands.root(of: $0) }).values { settle(island: members) }
  }

  var parts: [Parts.Part] {
    colors.indices.map { part in
      // The width of a rectangle of the same area and perimeter.
      let (quarter, area) = (contact(of: part) { _ in true } / 4, max(areas[part], 0))
      return Parts.Part(
        level: levels[part], isGround: isGround[part], isMark: !isGround[part] && !isBare[part],
        color: colors[part], stroke: quarter - max(quarter * quarter - area, 0).squareRoot(), area: area)
    }
  }

  private func contact(of part: Int, with isCounted: (Int) -> Bool) -> Double {
    contacts[part].reduce(0) { isCounted($1.other) ? $0 + $1.length : $0 }
  }

  private func difference(_ part: Int, _ other: Int) -> Double {
    (colors[part].premultiplied - colors[other].premultiplied).length
  }

  /// How much some parts differ from what they lie on, on average over their areas.
  private func contrast(of parts: [Int]) -> Double {
    let lying = parts.filter { beneath[$0] >= 0 }
    return lying.reduce(0) { $0 + areas[$1] * difference($1, beneath[$1]) } / lying.reduce(1e-9) { $0 + areas[$1] }
  }

  /// A plate is convex, is more than a ring, and has marks on it.
  private mutating func settle(island members: [Int]) {
    guard members.count > 1 else { return levels[members[0]] = 1 }
    let loops = members.flatMap { borders[$0] }.loops { $0 >= 0 }
    let whole = loops.reduce(0) { max($0, $1.area) }
    let hull = loops.flatMap { $0 }.hull
    let isConvex = whole > 0.9 * hull.area
    // Where most of a plate's edge has one colour, what else reaches the edge is a mark that runs off it.
    let edges = members.map { (part: $0, length: contact(of: $0) { $0 < 0 }) }
    let main = edges.max { $0.length < $1.length }?.part ?? members[0]
    let alike = edges.filter { difference($0.part, main) < 0.33 }
    let isPlain = isConvex && alike.reduce(0) { $0 + $1.length } > 0.62 * edges.reduce(0) { $0 + $1.length }
    let order = countInwards(members, from: isPlain ? alike.map(\.part) : members)

    // Where several colours share the edge, only what is clear of it surely lies on them, and is not one more facet.
    let shares = (1...3).map { level in
      edges.filter { levels[$0.part] == level && (level == 1 || isPlain || $0.length == 0) }
        .reduce(0) { $0 + areas[$1.part] / whole }
    }
    // What is outermost may be only a frame around the plate.
    let isFramed =
      shares[2] > 0.03 && shares[1] > (isConvex ? 1 : 0.6) * shares[0]
      || isConvex && shares[0] < 0.3 && shares[1] > shares[0]
    let isSolid = members.reduce(0) { $0 + areas[$1] } > 0.85 * whole
    var plate = isFramed ? 2 : isConvex && isSolid && shares[1] > 0.02 ? 1 : 0
    // Marks stand out from a plate. Otherwise it is a drawing in several tones, as an odd shape more likely is.
    let least = isConvex && hull.isSymmetric ? 0.4 : 0.75
    if contrast(of: members.filter { levels[$0] == plate + 1 }) < least { plate = 0 }
    for part in order where beneath[part] >= 0 {
      var around = beneath[beneath[part]]
      while around >= 0, difference(part, around) >= 0.35 * difference(part, beneath[part]) { around = beneath[around] }
      levels[part] = around >= 0 && levels[around] >= plate ? levels[around] : levels[beneath[part]] + 1
    }
    if plate > 0 { spreadGround(over: members.sorted { areas[$0] > areas[$1] }, from: main, plate: plate) }

    // White that is no mark on a plate is the paper showing, as in a logo's own version for one ink.
    let whites = members.filter { colors[$0].rgb.min() > 0.88 }
    let isOutlined = whites.contains(main) && members.contains { isGround[$0] && !whites.contains($0) }
    if isOutlined { for part in members { isGround[part] = false } }
    for part in whites where (plate == 0 || isOutlined) && whites.count < members.count {
      isBare[part] = isOutlined || contact(of: part) { $0 < 0 } < 0.3 * contact(of: part) { _ in true }
    }
  }

  /// The border between two parts of the ground would not show, so only shades of one colour may touch there.
  private mutating func spreadGround(over members: [Int], from main: Int, plate: Int) {
    for part in [main] + members where !isGround[part] {
      let all = contact(of: part) { _ in true }
      let shades = contact(of: part) { $0 >= 0 && isGround[$0] && difference(part, $0) < Parts.shading }
      guard contact(of: part, with: { $0 >= 0 && isGround[$0] }) - shades < 0.05 * all else { continue }
      // A band of another colour beside the plate is a mark, unless it bears marks itself.
      let isBand =
        beneath[part] < 0 && shades == 0 && difference(part, main) > 0.12
        && !contacts[part].contains { $0.other >= 0 && contact(of: $0.other) { $0 < 0 } == 0 }
      isGround[part] = (levels[part] + plate).isMultiple(of: 2) && !isBand
    }
  }

  /// Places each part on what has been placed, once a fair share of the way around it touches that.
  /// - Parameter lowest: Those that may lie on the page.
  /// - Returns: The parts, from the page up.
  private mutating func countInwards(_ members: [Int], from lowest: [Int]) -> [Int] {
    // The marks on a tile add to its perimeter, but not to the way around it.
    var waiting = members.map { part in
      let box = Rect(around: borders[part].flatMap(\.points))
      return (part: part, girth: min(contact(of: part) { _ in true }, 2 * box.size.diagonal.sum()) + 1)
    }
    var order: [Int] = []
    while !waiting.isEmpty {
      let holds = waiting.map { part, girth in
        let placed = contacts[part].filter {
          $0.other < 0 ? order.isEmpty && lowest.contains(part) : levels[$0.other] > 0
        }
        let under = placed.max { $0.length < $1.length }?.other ?? -1
        return (part: part, under: under, share: placed.reduce(0) { $0 + $1.length } / girth)
      }
      let least = min(holds.reduce(0) { max($0, $1.share) }, 0.15)
      for (part, under, share) in holds where share >= least {
        (levels[part], beneath[part]) = (under < 0 ? 1 : levels[under] + 1, under)
        order.append(part)
      }
      waiting.removeAll { levels[$0.part] > 0 }
    }
    return order
  }
}
