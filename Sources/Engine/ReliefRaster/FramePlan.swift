import ReliefGraphics
import ReliefKernelTypes

/// The passes of a whole frame, and where they differ from those of the frame before.
struct FramePlan {
  private var items: [DisplayList.Item] = []
  private var plans: [LayerPlan] = []
  private(set) var passes: [Pass] = []

  var hasDrafts: Bool { plans.contains { $0.isDraft } }
  var bytes: Int { plans.heldBytes }
  var owners: [any Cacheable] { plans.flatMap(\.owners) }

  /// Plans the items that have changed, and keeps the plans of the rest.
  /// - Returns: The tiles whose picture may have changed.
  mutating func update(
    to newItems: [DisplayList.Item], viewport: Viewport, background: SIMD4<Float> = .zero, cache: RenderCache
  ) -> [TileRange] {
    // A flattened plan stands for several items, so it can be kept only with all of them.
    if plans.contains(where: \.isFlattened) {
      if newItems == items && !hasDrafts { return [] }
      let lost = passes.map(\.tiles)
      self = FramePlan()
      return lost + update(to: newItems, viewport: viewport, background: background, cache: cache)
    }
    // Items are matched from the front, except for a tail that has only moved along the list.
    let shift = items.count - newItems.count
    let head = zip(items, newItems).prefix { $0 == $1 }.count
    var isKept = Array(repeating: false, count: items.count)
    var changed: [Int] = []
    var newPlans: [LayerPlan] = []
    newPlans.reserveCapacity(newItems.count)
    // One for the frame, and one for each open group.
    var flatteners = [Flattener(start: 0, background: background)]
    for (index, item) in newItems.enumerated() {
      let old = index < head ? index : index + shift
      let isSame = index < head || old >= head && items[old] == item && !item.isClear
      let behind = item.isClear ? BehindKey(newItems[..<index], on: background, viewport: viewport) : nil
      let fresh = isSame && !plans[old].isDraft ? nil : Self.plan(item, over: behind, viewport: viewport, cache: cache)
      if let fresh, !(isSame && fresh.isDraft) {
        changed.append(index)
        newPlans.append(fresh)
      } else {
        isKept[old] = true
        newPlans.append(plans[old])
      }
      var added = newPlans[index].bytes
      if item.nesting > 0 { flatteners.append(Flattener(start: index + 1)) }
      if item.nesting < 0 { added = flatteners.removeLast().bytes }
      flatteners[flatteners.count - 1].add(added, to: &newPlans, viewport: viewport, cache: cache)
    }
    newPlans.boundGroups(from: 0)
    if newPlans.contains(where: \.isFlattened) { changed = Array(newPlans.indices) }

    let lost = plans.indices.lazy.filter { !isKept[$0] }.flatMap { [plans] in plans[$0].passes.lazy.map(\.tiles) }
    let damage = lost + changed.lazy.flatMap { [newPlans] in newPlans[$0].passes.lazy.map(\.tiles) } as [TileRange]
    items = newItems
    plans = newPlans
    passes.removeAll(keepingCapacity: true)
    for plan in plans { passes += plan.passes }
    return damage
  }

  private static func plan(_ item: DisplayList.Item, over behind: BehindKey?, viewport: Viewport, cache: RenderCache)
    -> LayerPlan
  {
    switch item {
    case .layer(let layer): LayerPlanner.plan(layer, viewport: viewport, cache: cache)
    case .stack(let stack): stack.plan(over: behind, viewport: viewport, cache: cache)
    case .beginGroup: LayerPlan(passes: [Pass(.beginGroup)])
    case .endGroup(let opacity): LayerPlan(passes: [Pass(.endGroup(opacity: Float(opacity)))])
    case .endBlend(let mode): LayerPlan(passes: [Pass(mode.stage)])
    case .beginMask: LayerPlan(passes: [Pass(.beginMask)])
    case .endMask: LayerPlan(passes: [Pass(.endBlend(.destinationIn))])
    case .blurred(let group): LayerPlanner.plan(group, viewport: viewport, cache: cache)
    }
  }
}

extension [LayerPlan] {
  /// Gives both ends of each group the tiles of everything between them.
  mutating func boundGroups(from start: Int) {
    var open: [(begin: Int, tiles: TileRange)] = []
    for index in start..<count {
      guard let stage = self[index].passes.first?.stage else { continue }
      switch stage {
      case .beginGroup, .beginMask:
        open.append((index, .none))
        continue
      case .endGroup, .endBlend:
        var group = open.removeLast()
        // A mask has work to do wherever there is something to erase.
        if case .endBlend(.destinationIn) = stage { group.tiles = open.last?.tiles.union(group.tiles) ?? group.tiles }
        self[group.begin].passes[0].tiles = group.tiles
        self[index].passes[0].tiles = group.tiles
      default: break
      }
      guard let inner = open.indices.last else { continue }
      for pass in self[index].passes { open[inner].tiles = open[inner].tiles.union(pass.tiles) }
    }
  }
}

extension BlendMode {
  fileprivate var stage: Pass.Stage {
    switch self {
    case .normal: .endGroup(opacity: 1)
    case .multiply: .endBlend(.multiply)
    case .screen: .endBlend(.screen)
    case .overlay: .endBlend(.overlay)
    case .sourceAtop: .endBlend(.sourceAtop)
    case .destinationOut: .endBlend(.destinationOut)
    }
  }
}
