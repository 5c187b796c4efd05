import Relief
import ReliefGraphics
import ReliefMotion
import Testing

@Suite struct LayoutTests {
  /// The frames of the marked views as [x, y, width, height], on a page of 300 by 200 points.
  func frames(@ViewBuilder _ content: @escaping () -> some View) throws -> [[Double]] {
    try Page(content: content).compose(pose: .rest, pixels: PixelSize(width: 300, height: 200)).regions.map {
      [$0.frame.min.x, $0.frame.min.y, $0.frame.size.width, $0.frame.size.height]
    }
  }

  func box(_ width: Double?, _ height: Double?) -> some View {
    Rectangle().frame(width: width, height: height).region(0)
  }

  @Test func aStackSizesItsLeastFlexibleChildFirst() throws {
    let found = try frames {
      HStack(spacing: 10) {
        box(nil, 20)
        box(200, 40)
        Rectangle().frame(maxWidth: 30).region(0)
      }
    }
    #expect(found == [[0, 90, 50, 20], [60, 80, 200, 40], [270, 0, 30, 200]])
  }

  @Test func aSpacerTakesOnlyWhatIsLeft() throws {
    let found = try frames {
      HStack(alignment: .bottom) {
        Rectangle().frame(maxWidth: 250, maxHeight: 10).region(0)
        Spacer()
        box(20, 30)
      }
    }
    #expect(found == [[0, 105, 250, 10], [280, 85, 20, 30]])
  }

  @Test func textTouchesTextAndSymbolsButNotShapes() throws {
    let found = try frames {
      VStack {
        Text("One").region(0)
        Text("Two").region(0)
        Image(systemName: "arrow.down.message.fill").region(0)
        box(10, 10)
        Text("Three").region(0)
      }
    }
    #expect(zip(found, found.dropFirst()).map { ($1[1] - $0[1] - $0[3]).rounded() } == [0, 0, 8, 8])
  }

  @Test func paddingAndAlignmentPlaceTheChild() throws {
    #expect(try frames { box(nil, nil).padding() } == [[16, 16, 268, 168]])
    #expect(try frames { box(nil, nil).padding(.leading, 40) } == [[40, 0, 260, 200]])
    #expect(try frames { box(10, 10).frame(width: 100, height: 100, alignment: .topTrailing) } == [[190, 50, 10, 10]])
    #expect(try frames { box(10, 10).frame(maxWidth: .infinity, alignment: .leading) } == [[0, 95, 10, 10]])
    #expect(try frames { Circle().region(0) } == [[50, 0, 200, 200]])
    #expect(try frames { Color.red.frame(width: 40, height: 20).background { box(nil, nil) } } == [[130, 90, 40, 20]])
  }

  @Test func aGroupsMembersAreModifiedAndSpacedOneByOne() throws {
    let found = try frames {
      HStack {
        EmptyView()
        Group { ForEach(0..<2, id: \.self) { _ in Rectangle() } }.frame(width: 46, height: 10).region(0)
      }
    }
    #expect(found == [[100, 95, 46, 10], [154, 95, 46, 10]])
  }

  @Test func aSectionHasTwelvePointDividersWhereItIsTold() throws {
    for (position, top, height) in [(ShadowPosition.top, 90.0, 60.0), (.bottom, 70, 60), (.all, 80, 80)] {
      let found = try frames { ShadowContainerView(shadowPosition: position) { box(50, 40) }.region(0) }
      #expect(found == [[0, 100 - height / 2, 300, height], [125, top, 50, 40]])
    }
  }

  @Test func aFramesEdgesFallOnPixelsButOffsetsDoNot() throws {
    func row(_ view: some View) throws -> [UInt8] {
      let pixels = try ImageRenderer(content: view, width: 6, height: 1).render()
      return stride(from: 0, to: 24, by: 4).map { pixels.rgba[$0] }
    }
    #expect(try row(Rectangle().frame(width: 2.6)) == [255, 255, 0, 0, 255, 255])
    #expect(try row(Rectangle().frame(width: 2).offset(x: 0.25)) == [255, 255, 64, 0, 191, 255])
  }

  /// Without the nodes' memory of their answers, this would take 3⁶⁰ steps.
  @Test func deeplyNestedStacksFinish() throws {
    var view = AnyView(box(4, 4))
    for depth in 0..<60 {
      let inner = Group {
        Rectangle()
        view
      }
      view = depth % 2 == 0 ? AnyView(HStack(spacing: 0) { inner }) : AnyView(VStack(spacing: 0) { inner })
    }
    #expect(try frames { view }.map { Array($0.suffix(2)) } == [[4, 4]])
  }
}
