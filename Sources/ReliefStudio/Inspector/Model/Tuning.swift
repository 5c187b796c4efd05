import ReliefScene
import ReliefSystem

/// The controls that change one part of a scene.
struct Tuning {
  let editor: Editor
  let part: Part
  let report: (ReliefError) -> Void

  private var node: SceneNode { editor.document[part] }
  private var style: SceneStyle { editor.document.style(of: part) }

  var look: [Control] {
    let titles = Look.allCases.map { $0.rawValue.prefix(1).uppercased() + $0.rawValue.dropFirst() }
    let looks = Options(style: .segments, titles: titles, selected: currentLook.flatMap(Look.allCases.firstIndex)) {
      apply(Look.allCases[$0])
    }
    let row = Control(id: "look", label: "Look", kind: .options(looks))
    guard let place = editor.document.text(in: part), let text = editor.document[place].text else { return [row] }
    let field = Field(text: text, isProse: true) { typed in
      editor.change { $0[place].text = typed }
      // Each letter may need more room, and waiting for the end of the typing would wrap the word meanwhile.
      if editor.isArtwork { editor.refit() }
    }
    return [row, Control(id: "text", label: "Text", kind: .field(field))]
  }

  var colors: ControlGroup {
    func setFill(_ fill: SceneFill) { editor.change { $0[part].fill = fill } }
    func setBackground(_ color: SceneColor) { editor.change { $0.background = color } }
    let fill = style.fill

    let hues: [SceneColor.Name] = [.blue, .indigo, .purple, .red, .orange, .green, .gray]
    let fills = hues.map { SceneFill.gradient(SceneColor($0)) } + [node.containsImage ? .original : .color(.white)]
    let tints: [UInt32] = [0xF2F2_F7FF, 0xFAF3_E3FF, 0xE3F0_FFFF, 0x2230_47FF, 0x1C1C_1EFF]
    let backgrounds = [.white] + tints.map { SceneColor(base: .hex($0)) } + [.black, SceneColor(.clear)]

    let fillField = Field(text: fill.spelling, swatch: fill) { text throws(ReliefError) in
      setFill(try SceneFill(parsing: text))
    }
    return ControlGroup(
      title: nil,
      controls: [
        Control(id: "fill", label: "Fill", kind: .field(fillField)),
        palette("fills", fills, current: fill) { setFill(fills[$0]) },
        colorField("background", label: "Background", editor.document.background, set: setBackground),
        palette("backgrounds", backgrounds.map(SceneFill.color), current: .color(editor.document.background)) {
          setBackground(backgrounds[$0])
        },
      ])
  }

  var shadows: [ControlGroup] {
    let all = style.shadows
    return all.enumerated().map { index, shadow in
      func setter<Value>(_ key: WritableKeyPath<SceneShadow, Value>) -> (Value) -> Void {
        { value in
          var changed = all
          changed[index][keyPath: key] = value
          editor.change { $0[part].shadows = changed }
        }
      }
      func row(_ label: String, _ slider: Slider) -> Control {
        Control(id: "\(label.lowercased()) \(index)", label: label, kind: .slider(slider))
      }
      let radius = setter(\.radius)
      return ControlGroup(
        title: shadow.kind == .inner ? "Inner shadow" : "Drop shadow",
        controls: [
          colorField("color \(index)", label: "Colour", shadow.color, set: setter(\.color)),
          row("Opacity", Slider(value: shadow.color.opacity, range: 0...1, step: 0.01, set: setter(\.color.opacity))),
          row("Radius", Slider(value: shadow.radius, range: 0...200, step: 0.5, favoursSmallValues: true, set: radius)),
          row("Travel", Slider(value: shadow.travel, range: -100...100, step: 1, set: setter(\.travel))),
        ])
    }
  }

  var rotation: ControlGroup {
    // Much more of both would swing a corner past the viewer, where no picture is large enough for it.
    let turn = Slider(value: node.turn, range: -35...35, step: 1, unit: "°") { degrees in
      editor.change { $0[part].turn = degrees }
    }
    let depth = Slider(value: node.perspective, range: 0...1.2, step: 0.05) { perspective in
      editor.change { document in
        if document[part].rotations.isEmpty { document[part].turn = 0 }
        document[part].perspective = perspective
      }
    }
    return ControlGroup(
      title: nil,
      controls: [
        Control(id: "rotation", label: "Rotation", kind: .slider(turn)),
        Control(id: "perspective", label: "Perspective", kind: .slider(depth)),
      ])
  }

  /// The look whose shadows and rotation the part has, however they have been tuned since.
  private var currentLook: Look? {
    switch (style.shadows.map(\.kind), node.turn != 0) {
    case ([.inner], false): .inner
    case ([.inner, .drop], false): .emboss
    case ([.inner], true): .peek
    default: nil
    }
  }

  private func apply(_ look: Look) {
    var alone = editor.document.isolating(part)
    do {
      try alone.apply(look)
      editor.change { $0[part].shadows = alone.content.shadows }
      editor.change { $0[part].rotations = alone.content.rotations }
    } catch {
      report(error)
    }
  }

  private func colorField(_ id: String, label: String, _ color: SceneColor, set: @escaping (SceneColor) -> Void)
    -> Control
  {
    let field = Field(text: color.description, swatch: .color(color)) { text throws(ReliefError) in
      set(try SceneColor(parsing: text))
    }
    return Control(id: id, label: label, kind: .field(field))
  }

  private func palette(_ id: String, _ fills: [SceneFill], current: SceneFill, pick: @escaping (Int) -> Void) -> Control
  {
    let options = Options(
      style: .swatches(fills), titles: fills.map(\.spelling), selected: fills.firstIndex(of: current), pick: pick)
    return Control(id: id, label: "", kind: .options(options))
  }
}

extension SceneFill {
  fileprivate var spelling: String {
    switch self {
    case .color(let color): color.description
    case .gradient(let color): "\(color).gradient"
    case .linear: "linear gradient"
    case .original: "original"
    }
  }
}
