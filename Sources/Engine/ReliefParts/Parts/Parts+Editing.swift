import ReliefGraphics

extension Parts {
  /// A change to one part, by hand.
  package struct Edit: Hashable, Sendable {
    package let color: RGBA?
    /// In levels. Raising a part makes it a mark, and sinking it makes it ground.
    package let lift: Int
    package let isHidden: Bool

    package init(color: RGBA?, lift: Int, isHidden: Bool) {
      (self.color, self.lift, self.isHidden) = (color, lift, isHidden)
    }
  }

  /// What shows in place of each part: itself, or for a hidden one and its counters, what it lay on, or -1.
  func heirs(after edits: [Int: Edit]) -> [Int] {
    var heirs = Array(parts.indices)
    for hidden in edits.filter(\.value.isHidden).keys.sorted(by: { (parts[$0].level, $0) < (parts[$1].level, $1) }) {
      let lower = borders.filter { $0.left == hidden || $0.right == hidden }
        .map { $0.left + $0.right - hidden }.filter { $0 >= 0 && parts[$0].level < parts[hidden].level }
      guard let under = lower.max(by: { parts[$0].area < parts[$1].area }) else {
        heirs[hidden] = -1
        continue
      }
      let counters = lower.filter { edits[$0] == nil && (parts[$0].color.rgb - parts[under].color.rgb).length < 0.2 }
      let heir = heirs[under]
      heirs = heirs.map { $0 == hidden || counters.contains($0) ? heir : $0 }
    }
    return heirs
  }

  /// The parts keep their numbers. Those that are gone have no borders, no area and a level of 0.
  func edited(by edits: [Int: Edit]) -> Parts {
    let heirs = heirs(after: edits)
    func heir(_ part: Int) -> Int { part < 0 ? -1 : heirs[part] }
    func level(_ part: Int) -> Int { parts[part].level + (edits[part]?.lift ?? 0).clamped(to: -8...8) }
    let levels = Set(parts.indices.filter { heirs[$0] == $0 }.map(level)).sorted()
    var result = self
    result.borders = borders.map { Border(points: $0.points, left: heir($0.left), right: heir($0.right)) }
      .filter { $0.left != $0.right }
    result.parts = parts.enumerated().map { index, part in
      guard heirs[index] == index else {
        return Part(level: 0, isGround: true, isMark: false, color: .clear, stroke: 0, area: 0)
      }
      let lift = edits[index]?.lift ?? 0
      return Part(
        level: levels.count { $0 <= level(index) }, isGround: lift == 0 ? part.isGround : lift < 0,
        isMark: lift == 0 ? part.isMark : lift > 0, color: edits[index]?.color ?? part.color, stroke: part.stroke,
        area: part.area)
    }
    return result
  }
}
