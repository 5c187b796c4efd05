// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// What Relief leaves out of SwiftUI. Each name is declared only so that the compiler can say so, and name the way round.

import Foundation
import ReliefUI

@available(
  *, unavailable, message: "Relief has no controls. Show its label as a view, and choose the pressed look by a Bool."
)
public typealias Button = _Unsupported
@available(*, unavailable, message: "Relief has no controls. Draw its two looks with shapes, and choose by a Bool.")
public typealias Toggle = _Unsupported
@available(*, unavailable, message: "Relief has no controls. Use a constant, or follow the tilt with @Motion.")
public typealias Slider = _Unsupported
@available(*, unavailable, message: "Relief has no controls. Use a constant.")
public typealias Picker = _Unsupported
@available(*, unavailable, message: "Relief has no controls. Use a constant.")
public typealias Stepper = _Unsupported
@available(*, unavailable, message: "Relief has no controls. Show the words with Text.")
public typealias TextField = _Unsupported
@available(*, unavailable, message: "Relief has no controls. Show the words with Text.")
public typealias SecureField = _Unsupported
@available(*, unavailable, message: "Relief has no controls. Draw it with shapes.")
public typealias ProgressView = _Unsupported
@available(*, unavailable, message: "Relief has no Label. Put an Image and a Text in an HStack.")
public typealias Label = _Unsupported
@available(*, unavailable, message: "Relief has no lists. Use a VStack: a window scrolls when its view is too tall.")
public typealias List = _Unsupported
@available(*, unavailable, message: "Relief has no forms. Use a VStack.")
public typealias Form = _Unsupported
@available(*, unavailable, message: "Relief has no lists. Use ShadowContainerView for a section.")
public typealias Section = _Unsupported
@available(*, unavailable, message: "Leave ScrollView out: a Relief window scrolls when its view is too tall.")
public typealias ScrollView = _Unsupported
@available(*, unavailable, message: "Relief has no lazy stacks. Use VStack.")
public typealias LazyVStack = _Unsupported
@available(*, unavailable, message: "Relief has no lazy stacks. Use HStack.")
public typealias LazyHStack = _Unsupported
@available(*, unavailable, message: "Relief has no grids. Put HStacks in a VStack.")
public typealias LazyVGrid = _Unsupported
@available(*, unavailable, message: "Relief has no grids. Put HStacks in a VStack.")
public typealias Grid = _Unsupported
@available(*, unavailable, message: "Relief has no navigation. Show its content directly.")
public typealias NavigationView = _Unsupported
@available(*, unavailable, message: "Relief has no navigation. Show its content directly.")
public typealias NavigationStack = _Unsupported
@available(*, unavailable, message: "Relief has no navigation. Show its label directly.")
public typealias NavigationLink = _Unsupported
@available(*, unavailable, message: "Relief has no navigation. Show one tab's content directly.")
public typealias TabView = _Unsupported
@available(*, unavailable, message: "Relief has no timelines. Set a @State from Timer.scheduledTimer in onAppear.")
public typealias TimelineView = _Unsupported
@available(*, unavailable, message: "Relief has no mesh gradients. Put radial gradients in a ZStack.")
public typealias MeshGradient = _Unsupported
@available(*, unavailable, message: "Relief downloads nothing. Use Image(path:) or an asset.")
public typealias AsyncImage = _Unsupported
@available(*, unavailable, message: "Relief has only drags. Use .gesture(DragGesture(minimumDistance: 0)).")
public typealias TapGesture = _Unsupported
@available(*, unavailable, message: "Relief has only drags. Use .gesture(DragGesture(minimumDistance: 0)).")
public typealias LongPressGesture = _Unsupported
@available(*, unavailable, message: "Relief has no App. Call try Window { … }.run() from main.")
public typealias WindowGroup = _Unsupported
@available(*, unavailable, message: "Relief has only drags. Use DragGesture.")
public typealias MagnificationGesture = _Unsupported
@available(*, unavailable, message: "Relief has only drags. Use DragGesture.")
public typealias RotationGesture = _Unsupported
@available(*, unavailable, message: "Relief has no GestureState. Set a @State in onChanged, and reset it in onEnded.")
public typealias GestureState = State
@available(*, unavailable, message: "Relief takes no matrices. Use offset, scaleEffect and rotationEffect.")
public typealias CGAffineTransform = _Unsupported
@available(*, unavailable, message: "Relief has no UIBezierPath. Use Path, or UnevenRoundedRectangle.")
public typealias UIBezierPath = _Unsupported
@available(*, unavailable, message: "Relief has no UIImage. Use Image(path:) or an asset.")
public typealias UIImage = _Unsupported
@available(*, unavailable, message: "Linux has no Combine. Use @Published, onChange(of:) or Timer.scheduledTimer.")
public typealias AnyCancellable = _Unsupported
@available(*, unavailable, message: "Relief has no controls. Make it a ViewModifier, with isPressed as a property.")
public protocol ButtonStyle {}
@available(*, unavailable, message: "Relief has no controls. Make it a ViewModifier, with isOn as a property.")
public protocol ToggleStyle {}
@available(*, unavailable, message: "Relief has no controls. Make it a ViewModifier.")
public protocol TextFieldStyle {}
@available(*, unavailable, message: "Relief has no UIKit views. Draw it with shapes.")
public protocol UIViewRepresentable {}
@available(*, unavailable, message: "Relief has no App. Call try Window { … }.run() from main.")
public protocol App {}

/// Takes the usual arguments of all of them. The compiler reports that a name is unavailable only if its call is sound.
public struct _Unsupported: View, Gesture {
  public enum Word {
    case horizontal, vertical, plain, bordered, borderedProminent, opacity, scale, slide
  }

  public init(
    _ first: Any = (), systemImage: Any = (), named: Any = (), value: Any = (), in: Any = (), isOn: Any = (),
    text: Any = (), selection: Any = (), destination: Any = (), columns: Any = (), spacing: Any = (),
    minimumDuration: Any = (), count: Any = (), translationX: Any = (), y: Any = (), rotationAngle: Any = (),
    roundedRect: Any = (), byRoundingCorners: Any = (), cornerRadii: Any = (), showsIndicators: Any = (),
    action: () -> Void = {}, label: () -> Void = {}
  ) {}

  @_disfavoredOverload public init(_ first: Word, showsIndicators: Any = (), content: () -> Void) {}

  public var body: some View { EmptyView() }
  public var _drag: DragGesture { DragGesture() }

  public func onChanged(_ action: (CGFloat) -> Void) -> Self { self }
  public func onEnded(_ action: (CGFloat) -> Void) -> Self { self }
  public func onEnded(_ action: () -> Void) -> Self { self }
}

extension DragGesture.Value {
  @available(*, unavailable, message: "Relief does not follow how fast a drag goes. Use translation.")
  public var predictedEndTranslation: CGSize { translation }
  @available(*, unavailable, message: "Relief does not follow how fast a drag goes. Use translation.")
  public var velocity: CGSize { translation }
}

extension View {
  @available(*, unavailable, message: "Relief has only drags. Use .gesture(DragGesture(minimumDistance: 0)).")
  public func onTapGesture(count: Int = 1, perform action: () -> Void) -> Self { self }
  @available(*, unavailable, message: "Relief has only drags. Use .gesture(DragGesture(minimumDistance: 0)).")
  public func onLongPressGesture(minimumDuration: Double = 0, perform action: () -> Void) -> Self { self }
  @available(*, unavailable, message: "Relief has only drags. @Motion follows the mouse.")
  public func onHover(perform action: (Bool) -> Void) -> Self { self }
  @available(*, unavailable, message: "Relief gives a drag to one view. Use gesture(_:).")
  public func simultaneousGesture(_ gesture: some Gesture) -> Self { self }
  @available(*, unavailable, message: "Relief gives a drag to one view. Use gesture(_:).")
  public func highPriorityGesture(_ gesture: some Gesture) -> Self { self }
  @available(*, unavailable, message: "Relief has no navigation. Show the content in a ZStack, under an if.")
  public func sheet(isPresented: Any, content: () -> Void) -> Self { self }
  @available(*, unavailable, message: "Relief has no navigation. Show its items in an HStack.")
  public func toolbar(content: () -> Void) -> Self { self }
  @available(
    *, unavailable, message: "Relief has no colour filters. Choose the colours with Color(hue:saturation:brightness:)."
  )
  public func contrast(_ amount: Double) -> Self { self }
  @available(
    *, unavailable, message: "Relief has no colour filters. Choose the colours with Color(hue:saturation:brightness:)."
  )
  public func grayscale(_ amount: Double) -> Self { self }
  @available(
    *, unavailable, message: "Relief has no colour filters. Choose the colours with Color(hue:saturation:brightness:)."
  )
  public func colorInvert() -> Self { self }
  @available(*, unavailable, message: "Relief has no colour filters. Overlay the colour with .blendMode(.multiply).")
  public func colorMultiply(_ color: Color) -> Self { self }
  @available(*, unavailable, message: "Relief takes no matrices. Use offset, scaleEffect and rotationEffect.")
  public func transformEffect(_ transform: Any) -> Self { self }
  @available(*, unavailable, message: "Relief has no controls. Apply a ViewModifier to the label.")
  public func buttonStyle(_ style: _Unsupported.Word) -> Self { self }
  @available(*, unavailable, message: "Relief has no navigation. Give the title to Window, or show it with Text.")
  public func navigationTitle(_ title: String) -> Self { self }
  @available(*, unavailable, message: "Linux has no Combine. Use onChange(of:), or Timer.scheduledTimer in onAppear.")
  public func onReceive(_ publisher: Any, perform action: (Any) -> Void) -> Self { self }
  @available(*, unavailable, message: "Relief applies changes at once. Leave the transition out.")
  public func transition(_ transition: _Unsupported.Word) -> Self { self }
  @available(*, unavailable, message: "Relief has no colour filters. Overlay white or black with some opacity.")
  public func brightness(_ amount: Double) -> Self { self }
  @available(
    *, unavailable, message: "Relief has no colour filters. Choose the colours with Color(hue:saturation:brightness:)."
  )
  public func saturation(_ amount: Double) -> Self { self }
  @available(
    *, unavailable, message: "Relief has no colour filters. Choose the colours with Color(hue:saturation:brightness:)."
  )
  public func hueRotation(_ angle: Angle) -> Self { self }
  @available(*, unavailable, message: "Relief has no layout priorities. Use fixedSize() or a frame.")
  public func layoutPriority(_ value: Double) -> Self { self }
  @available(*, unavailable, message: "Relief masks by alpha. To cut a hole, overlay with .blendMode(.destinationOut).")
  public func luminanceToAlpha() -> Self { self }
  @available(*, unavailable, message: "Relief sets no font features. Use .fontDesign(.monospaced).")
  public func monospacedDigit() -> Self { self }
  @available(*, unavailable, message: "Relief draws no lines on text. Overlay a Rectangle at its bottom.")
  public func underline() -> Self { self }
}

extension ShapeStyle where Self == Color {
  @available(*, unavailable, message: "Relief cannot blur what is behind a view. Use .white.opacity(0.6).")
  public static var ultraThinMaterial: Color { .clear }
  @available(*, unavailable, message: "Relief cannot blur what is behind a view. Use .white.opacity(0.6).")
  public static var thinMaterial: Color { .clear }
  @available(*, unavailable, message: "Relief cannot blur what is behind a view. Use .white.opacity(0.6).")
  public static var regularMaterial: Color { .clear }
  @available(*, unavailable, message: "Relief cannot blur what is behind a view. Use .white.opacity(0.6).")
  public static var thickMaterial: Color { .clear }
}

extension Font {
  @available(*, unavailable, message: "Relief sets no font features. Use .monospaced().")
  public func monospacedDigit() -> Font { self }
}

extension Text {
  @available(*, unavailable, message: "A Text has one style in Relief. Put the parts in an HStack(spacing: 0).")
  public static func + (first: Text, second: Text) -> Text { first }
}

extension Timer {
  @available(*, unavailable, message: "Linux has no Combine. Use Timer.scheduledTimer in onAppear.")
  public static func publish(every interval: Double, on runLoop: RunLoop, in mode: RunLoop.Mode) {}
}
