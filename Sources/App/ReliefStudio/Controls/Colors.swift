import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

extension ControlState {
  /// A row with a well and a field. The well opens a picker under it.
  @ViewBuilder
  func color(_ id: ControlID, _ label: String, _ color: Binding<SceneColor>, help: String) -> some View {
    let opacity = color.value.opacity
    let mark = opacity < 1 ? "\((100 * opacity).fixed(0))%" : ""
    let typed = Field(text: SceneColor(base: color.value.base).description, mark: mark) { text throws(ReliefError) in
      let new = try SceneColor(parsing: text)
      return color.set(SceneColor(base: new.base, opacity: new.opacity < 1 || opacity == 0 ? new.opacity : opacity))
    }
    HStack(alignment: .top, spacing: 6) {
      HStack(spacing: 5) {
        Swatch(fill: .color(color.value)).frame(width: 16, height: 16)
        Text(expanded == id ? "Close" : "Pick").font(Theme.font.weight(.medium))
      }
      .frame(width: 68, height: Theme.rowHeight)
      .background(Theme.raised(.white), in: Theme.corner)
      .focusRing(isMarked(id.item(.pick)))
      .region(Hotspot(id: id.item(.pick), help: "Opens or closes the colour picker", behavior: .expand))
      field(id, typed, help: help + ". Type a name, or a code such as #1c7cf4", width: Theme.controlWidth - 74)
    }
    .labeled(label)
    if expanded == id { picker(id, color) }
  }

  /// In lines of ten.
  /// - Parameter fill: What each of the choices is shown as.
  func swatches<Value>(
    _ id: ControlID, _ choices: [Choice<Value>], as fill: @escaping (Value) -> SceneFill, current: Value?,
    pick: @escaping (Value) -> Action
  ) -> some View {
    TileGrid(items: choices, columns: 10, spacing: 0) { choice in
      let spot = Hotspot(id, choice, current: current, pick: pick)
      return Swatch(fill: fill(choice.value)).frame(width: 20, height: 20)
        .background {
          if spot.isCurrent || isMarked(spot.id) {
            Circle().fill(isMarked(spot.id) ? Theme.text : Theme.accent).padding(-4)
            Circle().fill(.white).padding(-2)
          }
        }
        .frame(width: Theme.contentWidth / 10, height: 26)
        .region(spot)
    }
  }

  @ViewBuilder
  private func picker(_ id: ControlID, _ color: Binding<SceneColor>) -> some View {
    let rgba = color.value.color.rgba
    let hsv = HSV(rgba.rgb, hue: hue)
    // Picking a colour for something transparent is meant to show.
    let opacity = rgba.alpha == 0 ? 1 : rgba.alpha
    let square = Size(width: Theme.contentWidth, height: 96)
    let shades = Hotspot.Behavior.drag { drag, state in
      state.hue = hsv.hue
      let picked = HSV(hue: hsv.hue, saturation: drag.share().x, value: 1 - drag.share().y)
      return color.set(picked.sceneColor(opacity: opacity))
    }
    let hues = Hotspot.Behavior.drag { drag, state in
      state.hue = drag.share().x
      return color.set(HSV(hue: state.hue, saturation: hsv.saturation, value: hsv.value).sceneColor(opacity: opacity))
    }
    Theme.corner.fill(Self.ramp { HSV(hue: hsv.hue, saturation: $0) })
      .overlay(Theme.corner.fill(LinearGradient(colors: [.clear, .black], startPoint: .top, endPoint: .bottom)))
      .frame(width: square.width, height: square.height)
      .overlay { Self.thumb(hsv.color, at: (Point(hsv.saturation, 1 - hsv.value) - 0.5) * square.diagonal) }
      .region(Hotspot(id: id[.shade], help: "Drag for a richer, paler, lighter or darker colour", behavior: shades))
    Capsule().fill(Self.ramp { HSV(hue: $0) }).frame(width: square.width, height: 10)
      .overlay { Self.thumb(HSV(hue: hsv.hue).color, at: Point((hsv.hue - 0.5) * square.width, 0)) }
      .padding(.vertical, 5)
      .region(Hotspot(id: id[.hue], help: "Drag for another hue", behavior: hues))
    let alpha = Number(percentOf: color.map({ _ in rgba.alpha }, back: hsv.sceneColor))
    slider(id[.opacity], "Opacity", alpha, help: "How much the colour hides what is behind it")
  }

  /// Gradients mix in Oklab, so it takes many stops to follow the picker's own model.
  private static func ramp(_ color: (Double) -> HSV) -> LinearGradient {
    LinearGradient(colors: (0...24).map { color(Double($0) / 24).color }, startPoint: .leading, endPoint: .trailing)
  }

  private static func thumb(_ color: Color, at offset: Point) -> some View {
    Circle().fill(color).padding(2.5).background(Theme.raised(.white), in: Circle()).frame(width: 16, height: 16)
      .offset(x: offset.x, y: offset.y)
  }
}

/// A fill, shown as a small round well.
struct Swatch: View {
  let fill: SceneFill

  var body: some View {
    let rim = ShadowStyle.inner(color: .black.opacity(0.45), radius: 0.9, y: 0.4)
    switch fill {
    case .original:
      let colors: [Color] = [.red, .yellow, .green, .blue]
      Circle().fill(LinearGradient(colors: colors, startPoint: .topLeading, endPoint: .bottomTrailing).shadow(rim))
    case .color(let color) where color.color.rgba.alpha == 0:
      Circle().fill(Color.white.shadow(rim))
        .overlay { Capsule().fill(.red).frame(height: 1.5).padding(1).rotationEffect(.degrees(-45)) }
    default:
      Circle().fill(fill.style(at: .rest).shadow(rim))
    }
  }
}
