// A program that uses every public name of the latest release, in every way that the release allows.
// .ci/check_api compiles it as an outside package would. Lines are added at each release, and never changed.

import Relief

func isView(_ types: any View.Type...) {}
func isShape(_ types: any Shape.Type...) {}
func isStyle(_ types: any ShapeStyle.Type...) {}
func isSendable(_ types: any Sendable.Type...) {}
func isEquatable(_ types: any Equatable.Type...) {}
func isHashable(_ types: any Hashable.Type...) {}

func conformances() {
  isView(Color.self, LinearGradient.self, Text.self, Image.self, Spacer.self, AnyView.self, EmptyView.self, Never.self)
  isView(VStack<Text>.self, HStack<Text>.self, ZStack<Text>.self, Group<Text>.self, ForEach<[Int], Text>.self)
  isView(ShadowComponent.self, ShadowContainerView<Text>.self)
  isShape(Rectangle.self, RoundedRectangle.self, Capsule.self, Ellipse.self, Circle.self)
  isStyle(Color.self, LinearGradient.self, AnyShapeStyle.self)
  isHashable(Color.self, Gradient.self, Font.self, Font.Weight.self, Font.Design.self, Angle.self, UnitPoint.self)
  isHashable(HorizontalAlignment.self, VerticalAlignment.self, Alignment.self, ContentMode.self, ImageMask.self)
  isHashable(ShadowDirection.self, ShadowPosition.self)
  isEquatable(ShadowStyle.self, EdgeInsets.self, Edge.Set.self, Pixels.self, ReliefError.self)
  isSendable(Gradient.self, Font.self, Font.Weight.self, Font.Design.self, Angle.self, UnitPoint.self, Alignment.self)
  isSendable(HorizontalAlignment.self, VerticalAlignment.self, ContentMode.self, ImageMask.self, ShadowStyle.self)
  isSendable(ShadowDirection.self, ShadowPosition.self, EdgeInsets.self, Edge.Set.self, Pixels.self)
  isSendable(Motion.self, MotionManager.self)
}

struct OwnView: View {
  @Motion private var motion
  let items: [Int]

  @ViewBuilder var body: some View {
    if motion.x > 0 { Text("a") }
    if motion.y > 0 { Text("b") } else { Spacer() }
    for item in items { Text("\(item)") }
  }
}

struct OwnShape: Shape {
  var body: some View { Circle() }
}

func shapes<S: Shape, Style: ShapeStyle>(_ shape: S, _ style: Style) {
  let _: [any Sendable] = [shape, style]
  let _: [any View] = [
    shape, shape.body, shape.fill(style), OwnShape().fill(.red), Text("").background(style, in: shape),
  ]
  let _: [AnyShapeStyle] = [AnyShapeStyle(style), style.opacity(0.5), style.shadow(.drop(radius: 1)), .original]
  let _: [any Shape] = [Rectangle(), RoundedRectangle(cornerRadius: 1), Capsule(), Ellipse(), Circle()]
}

func colors(number: Double) {
  let _: [Color] = [
    .blue, .red, .green, .orange, .yellow, .mint, .teal, .cyan, .indigo, .purple, .pink, .brown, .gray, .black, .white,
    .clear, .primary, .secondary, .blue.opacity(number), Color(white: number), Color(white: number, opacity: number),
    Color(red: number, green: number, blue: number), Color(red: number, green: number, blue: number, opacity: number),
  ]
  let _: AnyShapeStyle = Color.blue.gradient
  let _: [LinearGradient] = [
    LinearGradient(colors: [.red], startPoint: .top, endPoint: .bottom),
    LinearGradient(gradient: Gradient(colors: [.red]), startPoint: .top, endPoint: .bottom),
    .linearGradient(colors: [.red], startPoint: .top, endPoint: .bottom),
  ]
  let _: [ShadowStyle] = [
    .inner(radius: number), .inner(color: .red, radius: number, x: number, y: number),
    .drop(radius: number), .drop(color: .red, radius: number, x: number, y: number),
  ]
}

func fonts(number: Double, name: String) {
  let _: [Font.Weight] = [
    .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black, Font.Weight(550),
  ]
  let _: [Font] = [
    .largeTitle, .title, .title2, .title3, .headline, .body, .callout, .subheadline, .footnote, .caption, .caption2,
    .system(size: number), .system(size: number, weight: .bold, design: .default), .custom(name, size: number),
    .body.weight(.thin), .body.bold(),
  ]
}

func geometry(number: Double) {
  let _: [HorizontalAlignment] = [.leading, .center, .trailing] as [TextAlignment]
  let _: [VerticalAlignment] = [.top, .center, .bottom]
  let _: [Alignment] = [
    .topLeading, .top, .topTrailing, .leading, .center, .trailing, .bottomLeading, .bottom, .bottomTrailing,
    Alignment(horizontal: .leading, vertical: .top),
  ]
  let _: [UnitPoint] = [
    .topLeading, .top, .topTrailing, .leading, .center, .trailing, .bottomLeading, .bottom, .bottomTrailing,
  ]
  var point = UnitPoint(x: number, y: number)
  point.x = number
  point.y = number
  let _: [Angle] = [.zero, .radians(number), .degrees(number), Angle(radians: number), Angle(degrees: number)]
  let _: [KeyPath<Angle, Double>] = [\.radians, \.degrees]
  let edges: Edge.Set = [.top, .leading, .bottom, .trailing, .horizontal, .vertical, .all, Edge.Set(rawValue: 1)]
  let _: Int8 = edges.union(.top).rawValue
}

func views(number: Double, optional: Double?, text: String) {
  let _: [Text] = [Text(text), Text(text.dropFirst()), Text(verbatim: text)]
  let _: [Image] = [Image(systemName: text), Image(path: text), Image(path: text, mask: .alpha).resizable()]
  let _: [any View] = [Spacer(), Spacer(minLength: optional), EmptyView(), AnyView(Text(text)), Color.red.body]
  let _: [VStack<Text>] = [VStack { Text(text) }, VStack(alignment: .leading, spacing: optional) { Text(text) }]
  let _: [HStack<Text>] = [HStack { Text(text) }, HStack(alignment: .top, spacing: optional) { Text(text) }]
  let _: [ZStack<Text>] = [ZStack { Text(text) }, ZStack(alignment: .top) { Text(text) }]
  let _: Text = Group { Text(text) }.body
  let _: [any View] = [VStack {}, ForEach(0..<3) { Text("\($0)") }, ForEach(Set([text]), id: \.self) { Text($0) }]
  let _: [ShadowComponent] = [
    ShadowComponent(direction: .upward), ShadowComponent(direction: .downward, height: number),
  ]
  let _: [ShadowContainerView<Text>] = [
    ShadowContainerView { Text(text) },
    ShadowContainerView(shadowPosition: .top, alignment: .leading, spacing: optional) { Text(text) },
  ]
}

func modifiers(of view: some View, number: Double, optional: Double?, weight: Font.Weight?) {
  let axis = (x: number, y: number, z: number)
  let _: [any View] = [
    view.offset(), view.offset(x: number, y: number), view.opacity(number), view.rotation3DEffect(.zero, axis: axis),
    view.rotation3DEffect(.zero, axis: axis, anchor: .top, anchorZ: number, perspective: number),
    view.rotationEffect(.zero), view.rotationEffect(.zero, anchor: .top), view.scaleEffect(number),
    view.scaleEffect(number, anchor: .top),
  ]
  let _: [any View] = [
    view.foregroundStyle(.red), view.foregroundStyle(.original), view.foregroundColor(.red),
    view.shadow(radius: number),
    view.shadow(color: .red, radius: number, x: number, y: number), view.font(.body), view.fontWeight(weight),
    view.bold(), view.multilineTextAlignment(.center),
  ]
  let _: [any View] = [
    view.padding(), view.padding(number), view.padding(.top), view.padding([.top, .leading], optional),
    view.padding(EdgeInsets(top: number, leading: number, bottom: number, trailing: number)),
    view.aspectRatio(contentMode: .fit), view.aspectRatio(optional, contentMode: .fill), view.scaledToFit(),
    view.frame(width: optional), view.frame(height: optional), view.frame(maxWidth: .infinity),
    view.frame(width: optional, height: optional, alignment: .top),
    view.frame(minWidth: optional, maxWidth: optional, minHeight: optional, maxHeight: optional, alignment: .top),
    view.fixedSize(), view.fixedSize(horizontal: true, vertical: false), view.ignoresSafeArea(),
  ]
  let _: [any View] = [
    view.background { view }, view.background(alignment: .top) { view }, view.background(.red), view.background(view),
    view.background(Color.red), view.background(view, alignment: .top), view.overlay { view }, view.overlay(view),
    view.overlay(alignment: .top) { view }, view.overlay(view, alignment: .top),
  ]
}

/// A new case would break a switch that has no default.
func cases(
  _ mask: ImageMask, _ mode: ContentMode, _ way: ShadowDirection, _ edge: ShadowPosition, _ design: Font.Design
) {
  let _: [String] = ImageMask.allCases.compactMap { ImageMask(rawValue: $0.rawValue)?.rawValue }
  switch mask {
  case .auto, .alpha, .luminance, .white: break
  }
  switch mode {
  case .fit, .fill: break
  }
  switch way {
  case .upward, .downward: break
  }
  switch edge {
  case .top, .bottom, .all: break
  }
  switch design {
  case .default, .rounded, .serif, .monospaced: break
  }
}

func motion(number: Double) {
  let manager: MotionManager = Motion().wrappedValue
  let _: [KeyPath<MotionManager, Double>] = [\.x, \.y]
  let _: Int = MotionManager.shared.activeCount
  manager.updateInterval = number
  manager.start()
  manager.stop()
  manager.recenter()
}

func pictures(number: Double, optional: Double?, path: String) throws(ReliefError) {
  _ = ImageRenderer(content: Text(path))
  var renderer: ImageRenderer<Text> = ImageRenderer(
    content: Text(path), width: optional, height: optional, scale: number, roll: number, pitch: number, background: .red
  )
  renderer.scale = number
  renderer.roll = number
  renderer.pitch = number
  try renderer.writePNG(to: path)
  let pixels: Pixels = try renderer.render()
  let _: (Int, Int, [UInt8]) = (pixels.width, pixels.height, pixels.rgba)
}

@MainActor func windows(number: Double, title: String) {
  _ = Window { Text(title) }
  let window: Window<Text> = Window(title, width: number, height: number, background: .red) { Text(title) }
  do { try window.run() } catch { print(error.description, error as any CustomStringConvertible) }
}

/// Importing Relief brings Foundation.
func foundation(length: CGFloat) -> some View {
  Text(Date().description).frame(width: length, height: sin(length))
}
