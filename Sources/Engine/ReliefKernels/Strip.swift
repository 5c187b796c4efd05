import ReliefKernelTypes

/// Eight tiles of a row: which passes show in them, and how they fall into spans.
struct Strip {
  /// From the front.
  let surveys: UnsafeMutablePointer<Survey>
  private(set) var count: Int = 0
  private let shadows: UnsafeMutablePointer<Cover>
  private let takesShortcuts: Bool
  /// Only an opaque picture can be written straight from a lattice.
  private let joinsTiles: Bool
  /// The tiles that must begin a span.
  private var starts: LaneSet = 0
  /// That of all the passes together, for each tile.
  private var roughness: (across: Lanes, down: Lanes) = (.zero, .zero)

  init(for job: Job, in arena: inout Arena) {
    surveys = arena.take(job.passes.count)
    shadows = arena.take(job.passes.reduce(0) { $0 + $1.shadows.count })
    takesShortcuts = job.takesShortcuts
    joinsTiles = job.takesShortcuts && job.background.w == 1
  }

  /// Surveys the passes from the front, as far as those that hide all the rest.
  @inline(never)
  mutating func survey(_ candidates: UnsafeBufferPointer<Candidate>, column: Int, row: Int) {
    count = 0
    starts = joinsTiles ? 0 : 0xFF
    roughness = (.zero, .zero)
    var open: LaneSet = 0xFF
    var groups = 0
    var shadows = shadows
    for candidate in candidates {
      let (left, right) = (max(Int(candidate.left) &- column, 0), min(Int(candidate.right) &- column, stripLength))
      guard left < right else { continue }
      let survey = surveys + count
      survey.pointee.begin(candidate.pass, reached: LaneSet(1 &<< right &- 1 &<< left) & open, shadows: shadows)
      guard survey.pointee.reached != 0 else { continue }
      let nesting = candidate.pass.pointee.stage.nesting
      groups &-= nesting
      if nesting == 0 { examine(survey, x: Float(column &* tileSide), y: Float(row &* tileSide)) }
      guard survey.pointee.reached != 0 else { continue }
      // Overlay has a kink, which a lattice would round off.
      if case .endBlend(.overlay) = candidate.pass.pointee.stage { survey.pointee.detailed = 0xFF }
      let (reached, detailed) = (survey.pointee.reached, survey.pointee.detailed & survey.pointee.reached)
      starts |= survey.pointee.changes & reached | (reached ^ reached &<< 1) | detailed | detailed &<< 1
      shadows += candidate.pass.pointee.shadows.count
      count &+= 1
      if groups == 0 { open &= ~survey.pointee.hidden }
      if open == 0 { return }
    }
  }

  @inline(__always)
  private mutating func examine(_ survey: UnsafeMutablePointer<Survey>, x: Float, y: Float) {
    let footprints = Footprints(of: survey.pointee.pass, x: x, y: y, takesShortcuts: takesShortcuts)
    switch survey.pointee.pass.pointee.stage {
    case .shape(let shape): survey.pointee.examineOutline(of: shape, over: footprints)
    case .solid(let solid): survey.pointee.examineOutline(of: solid, over: footprints)
    default: break
    }
    guard survey.pointee.reached != 0 else { return }
    survey.pointee.examineShading(over: footprints)

    let pixels = footprints.pixels
    survey.pointee.pixels = pixels
    @inline(__always) func add(_ length: Lanes, to sum: inout Lanes) {
      let bend = multiplyAdd(length * length, survey.pointee.roughness, pixels.perspective * pixels.perspective)
      sum += bend.keeping(survey.pointee.reached)
    }
    add(pixels.width, to: &roughness.across)
    add(pixels.height, to: &roughness.down)
  }

  /// The longest that starts at a column, and ends before `end`.
  @inline(__always)
  func span(from column: Int, row: Int, end: Int) -> Span {
    var span = Span(column: column, row: row, takesShortcuts: takesShortcuts)
    let tiles = min((starts &>> LaneSet(span.lane &+ 1)).trailingZeroBitCount &+ 1, end &- column)
    guard tiles > 1 else { return span }
    let lanes = LaneSet(1 &<< tiles &- 1) &<< LaneSet(span.lane)
    let roughest = Roughness(
      across: roughness.across.keeping(lanes).greatest, down: roughness.down.keeping(lanes).greatest)
    if let fit = roughest.lattice(forUpTo: tiles) { (span.lattice, span.count) = fit }
    return span
  }
}

/// A pass that reaches the row at hand. Its columns are copied here, so that ruling it out reads little memory.
struct Candidate {
  let pass: UnsafePointer<Pass>
  let left: Int32
  let right: Int32
}

extension Survey {
  @inline(__always)
  fileprivate mutating func examineShading(over footprints: Footprints) {
    let shaded = examineShadows(over: footprints)
    switch pass.pointee.stage {
    case .shape(let shape): examineFill(of: shape.pointee, inkShift: .zero, over: footprints)
    case .solid(let solid): examineFill(of: solid.pointee.shape, inkShift: solid.pointee.faceShift, over: footprints)
    case .field: detailed = 0xFF
    default: reached &= shaded
    }
  }
}
