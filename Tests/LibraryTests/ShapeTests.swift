import Relief
import TestSupport
import Testing

@Suite struct ShapeTests {
  struct Wedge: Shape {
    func path(in rect: CGRect) -> Path {
      Path { path in
        path.move(to: CGPoint(x: rect.minX, y: rect.maxY))
        path.addLine(to: CGPoint(x: rect.midX, y: rect.minY))
        path.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
        path.closeSubpath()
      }
    }
  }

  struct WithBody: Shape {
    var body: some View { Circle() }
  }

  let line = Path { $0.addLines([CGPoint(x: 10, y: 20), CGPoint(x: 50, y: 20)]) }

  @Test(arguments: [1, 1.5])
  func aShapeFillsItsPath(scale: Double) throws {
    #expect(try Drawing(Wedge(), scale: scale).covers { x, y in y < 20 && abs(x) < 0.75 * (y + 20) })
  }

  @Test func aShapeWithOnlyABodyIsFilledStrokedAndClippedTo() throws {
    #expect(try Drawing(WithBody().fill(.red)).covers { hypot($0, $1) < 20 })
    #expect(try Drawing(WithBody().stroke(lineWidth: 4)).covers { abs(max(abs($0) - 30, abs($1) - 20)) < 2 })
    #expect(try Drawing(Color.red.clipShape(WithBody())).covers { hypot($0, $1) < 20 })
  }

  @Test func aStrokeIsCentredAndABorderLiesInside() throws {
    let shape = RoundedRectangle(cornerRadius: 12)
    #expect(try Drawing(shape.stroke(.red, lineWidth: 5)).covers { abs(outside($0, $1, radius: 12)) < 2.5 })
    #expect(
      try Drawing(shape.strokeBorder(.red, lineWidth: 5)).covers { (-5...0).contains(outside($0, $1, radius: 12)) })
    #expect(try Drawing(shape.inset(by: 1).inset(by: 3)).covers { outside($0, $1, radius: 12) < -4 })
    #expect(try Drawing(Capsule().strokeBorder(lineWidth: 3)).covers { (-3...0).contains(outside($0, $1, radius: 20)) })
    #expect(try Drawing(Color.clear.border(.red, width: 3)).covers { (-3...0).contains(outside($0, $1)) })
    #expect(try Drawing(Circle().inset(by: 15).stroke(lineWidth: 30)).covers { hypot($0, $1) < 20 })
    #expect(try Drawing(Circle().inset(by: 25)).area == 0)
  }

  @Test func aFillAndAStrokeGoOneOnTheOther() throws {
    let drawing = try Drawing(Circle().fill(.white).stroke(.black, lineWidth: 6))
    #expect(drawing[0, 0] == .one && drawing[18, 0] == [0, 0, 0, 1] && drawing.covers { hypot($0, $1) < 23 })
  }

  @Test func joinsAndCaps() throws {
    func box(_ join: CGLineJoin, limit: CGFloat = 10) throws -> Drawing {
      try Drawing(Rectangle().stroke(style: StrokeStyle(lineWidth: 12, lineJoin: join, miterLimit: limit)))
    }
    #expect(try box(.round).covers { abs(outside($0, $1)) < 6 })
    #expect(try box(.miter).covers { outside($0, $1) > -6 && abs($0) < 36 && abs($1) < 26 })
    for drawing in [try box(.bevel), try box(.miter, limit: 1.4)] {
      #expect(drawing.covers { abs(outside($0, $1)) < 6 && abs($0) + abs($1) < 56 })
    }
    for (cap, width, radius) in [(CGLineCap.butt, 40.0, 0.0), (.square, 50, 0), (.round, 50, 5)] {
      let drawing = try Drawing(line.stroke(style: StrokeStyle(lineWidth: 10, lineCap: cap)))
      #expect(drawing.covers { outside($0, $1, width: width, height: 10, radius: radius) < 0 })
    }
  }

  @Test(arguments: 0..<fuzzRounds(8))
  func aRoundStrokeIsAllThatLiesNearItsLine(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let points = (0..<random.integer(2...5)).map { _ in SIMD2(random.number(-25...25), random.number(-15...15)) }
    let (radius, isClosed) = (random.number(0.5...12), random.chance(0.5))
    var path = Path { $0.addLines(points.map { CGPoint(x: $0.x + 30, y: $0.y + 20) }) }
    if isClosed { path.closeSubpath() }
    let sides = Array(zip(points, points.dropFirst() + points.prefix(isClosed ? 1 : 0)))
    let drawing = try Drawing(path.stroke(style: StrokeStyle(lineWidth: 2 * radius, lineCap: .round, lineJoin: .round)))
    #expect(
      drawing.covers { x, y in
        sides.contains { a, b in
          let (dx, dy) = (b.x - a.x, b.y - a.y)
          let share = min(max(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy), 0), 1)
          return hypot(a.x + share * dx - x, a.y + share * dy - y) < radius
        }
      })
  }

  @Test func dashesAndDots() throws {
    let dashed = try Drawing(line.stroke(style: StrokeStyle(lineWidth: 4, dash: [6, 4], dashPhase: 2)))
    #expect(dashed.covers { x, y in abs(y) < 2 && abs(x) < 20 && (x + 22).truncatingRemainder(dividingBy: 10) < 6 })
    let dotted = try Drawing(line.stroke(style: StrokeStyle(lineWidth: 6, lineCap: .round, dash: [0, 15])))
    #expect(dotted.covers { x, y in [-20.0, -5, 10].contains { hypot(x - $0, y) < 3 } })
  }

  @Test func aTrimmedCircleStartsAtItsRightAndRunsClockwise() throws {
    let drawing = try Drawing(Circle().trim(from: 0.25, to: 0.75).stroke(lineWidth: 6))
    #expect(drawing.covers { $0 < 0 && abs(hypot($0, $1) - 20) < 3 })
    #expect(
      try Drawing(Circle().trim(to: 0.25).stroke(lineWidth: 6)).covers {
        $0 > 0 && $1 > 0 && abs(hypot($0, $1) - 20) < 3
      })
  }

  @Test(arguments: [true, false])
  func anArcTurnsAsInSwiftUI(clockwise: Bool) throws {
    let center = CGPoint(x: 30, y: 20)
    let pie = Path { path in
      path.move(to: center)
      path.addArc(center: center, radius: 18, startAngle: .zero, endAngle: .degrees(90), clockwise: clockwise)
    }
    #expect(try Drawing(pie).covers { hypot($0, $1) < 18 && ($0 > 0 && $1 > 0) != clockwise })
    let disc = Path {
      $0.addArc(center: center, radius: 18, startAngle: .zero, endAngle: .degrees(360), clockwise: clockwise)
    }
    #expect(try Drawing(disc).covers { hypot($0, $1) < 18 })
  }

  @Test func curvesAndTangentArcs() throws {
    let bowl = Path { path in
      path.move(to: .zero)
      path.addQuadCurve(to: CGPoint(x: 60, y: 0), control: CGPoint(x: 30, y: 60))
    }
    #expect(try Drawing(bowl).covers { x, y in y > -20 && y < 10 - x * x / 30 })
    #expect(abs(bowl.boundingRect.height - 30) < 0.02 && bowl.currentPoint == CGPoint(x: 60, y: 0))
    let corners = [(60, 0), (60, 40), (0, 40), (0, 0), (60, 0)].map { CGPoint(x: $0.0, y: $0.1) }
    let rounded = Path { path in
      path.move(to: CGPoint(x: 30, y: 0))
      for (corner, next) in zip(corners, corners.dropFirst()) {
        path.addArc(tangent1End: corner, tangent2End: next, radius: 9)
      }
    }
    #expect(try Drawing(rounded).covers { outside($0, $1, radius: 9) < 0 })
  }

  @Test func theFillRuleDecidesOnHoles() throws {
    var path = Path(CGRect(x: 0, y: 0, width: 60, height: 40))
    path.addEllipse(in: CGRect(x: 20, y: 10, width: 20, height: 20))
    #expect(try Drawing(path.fill()).area == 2400)
    let evenOdd = FillStyle(eoFill: true)
    for drawing in [
      try Drawing(path.fill(.red, style: evenOdd)), try Drawing(Color.red.clipShape(path, style: evenOdd)),
    ] {
      #expect(drawing.covers { outside($0, $1) < 0 && hypot($0, $1) > 10 })
    }
  }

  @Test func aShapeMovesWithinItsFrame() throws {
    let shape = AnyShape(Rectangle().scale(0.5).rotation(.degrees(90)).offset(x: 7, y: -2))
    #expect(try Drawing(shape).covers { outside($0 - 7, $1 + 2, width: 20, height: 30) < 0 })
    #expect(try Drawing(Wedge().rotation(.degrees(90))).covers { x, y in x > -20 && abs(y) < 0.75 * (20 - x) })
  }

  @Test func cornersMayDiffer() throws {
    let leaf = UnevenRoundedRectangle(topLeadingRadius: 15, bottomLeadingRadius: 5)
    #expect(try Drawing(leaf).covers { outside($0, $1, radius: $0 > 0 ? 0 : $1 < 0 ? 15 : 5) < 0 })
    let oval = RoundedRectangle(cornerSize: CGSize(width: 20, height: 10))
    #expect(try Drawing(oval).covers { outside($0 / 2, $1, width: 30, radius: 10) < 0 })
  }

  @Test func aContinuousCornerIsApplesCurve() throws {
    let first = [[1.528665, 0], [1.08849, 0], [0.868407, 0], [0.631494, 0.0749114]] as [SIMD2<Double>]
    let middle = [first[3], [0.372824, 0.16906], [0.16906, 0.372824], [0.0749114, 0.631494]]
    let points = [first, middle, first.reversed().map { SIMD2($0.y, $0.x) }].flatMap { curve in
      (0...50).map { step in
        let (t, s) = (Double(step) / 50, 1 - Double(step) / 50)
        return zip(curve, [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t]).reduce(SIMD2<Double>.zero) {
          $0 + $1.0 * $1.1
        }
      }
    }
    let cut = zip(points, points.dropFirst()).reduce(0) { $0 + ($1.0.x * $1.1.y - $1.1.x * $1.0.y) / 2 }
    let drawing = try Drawing(RoundedRectangle(cornerRadius: 13, style: .continuous), scale: 2)
    #expect(abs(2400 - drawing.area - 4 * cut * 169) < 1)
    let capsule = try Drawing(Capsule(style: .continuous))
    #expect(abs(capsule.area / (800 + 400 * .pi) - 1) < 0.01)
  }

  @Test func oddNumbersNeverTrap() throws {
    let numbers: [CGFloat] = [0, -3, 1e-300, 7, 1e300, .infinity, .nan]
    for (a, b) in numbers.flatMap({ a in numbers.map { (a, $0) } }) {
      let path = Path { path in
        path.addArc(
          center: CGPoint(x: a, y: 9), radius: b, startAngle: .radians(a), endAngle: .radians(b), clockwise: true)
        path.addArc(tangent1End: CGPoint(x: b, y: a), tangent2End: .zero, radius: a)
      }
      let style = StrokeStyle(lineWidth: a, lineCap: .round, miterLimit: b, dash: [a, b], dashPhase: b)
      let stops = [Gradient.Stop(color: .red, location: a), .init(color: .blue, location: b)]
      let view = ZStack {
        path.trim(from: a, to: b).stroke(style: style)
        path.fill(.radialGradient(stops: stops, center: .center, startRadius: a, endRadius: b)).blur(radius: a)
        RoundedRectangle(cornerRadius: b, style: .continuous).strokeBorder(style: style).shadow(radius: b, x: a)
        AngularGradient(stops: stops, center: UnitPoint(x: a, y: 0), startAngle: .radians(a), endAngle: .radians(b))
          .scaleEffect(a).shadow(radius: 1).cornerRadius(b)
      }
      #expect(try ImageRenderer(content: view, width: 20, height: 20).render().rgba.count == 1600)
    }
  }
}
