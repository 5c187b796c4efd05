import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefWindow

/// What the panel has in it, from the top down.
extension Inspector {
  var history: Control {
    let disabled = Set([editor.canUndo, editor.canRedo].enumerated().filter { !$0.element }.map(\.offset))
    let options = Options(style: .buttons, titles: ["Undo", "Redo"], disabled: disabled) { [editor] in
      $0 == 0 ? editor.undo() : editor.redo()
    }
    return Control(id: "history", label: nil, kind: .options(options))
  }

  var groups: [ControlGroup] {
    let parts = editor.document.parts
    let part = parts[min(partIndex, parts.count - 1)]
    let tuning = Tuning(editor: editor, part: part, report: notices.warn)
    let first =
      parts.count > 1
      ? ControlGroup(title: editor.document[part].typeName, controls: [chooser(among: parts)] + tuning.look)
      : ControlGroup(title: nil, controls: tuning.look)
    return [first, tuning.colors] + tuning.shadows + [tuning.rotation, pose]
  }

  var exports: ControlGroup {
    let size = choices.size(of: editor.document)
    let width = Field(text: String(size.width), note: "× \(size.height) pixels") {
      [unowned self] text throws(ReliefError) in
      try choices.setWidth(text)
    }
    let formats = Options(
      style: .segments, titles: ExportChoices.loopFormats.map(\.title), selected: choices.loopFormat
    ) {
      [unowned self] in choices.loopFormat = $0
    }
    let start = Options(style: .buttons, titles: ["PNG", "Loop", "Scene", "Swift"]) { [unowned self] in
      export(["png", ExportChoices.loopFormats[choices.loopFormat].suffix, "json", "swift"][$0], isLoop: $0 == 1)
    }
    let cancel = exporter.progress.map { share in
      Options(style: .buttons, titles: ["\((100 * share).fixed(0))%  ·  Cancel"]) { [unowned self] _ in
        // The button appears under the pointer, where the second half of a double click would press it.
        exporter.cancel(ifOlderThan: 0.6)
      }
    }
    return ControlGroup(
      title: "Export",
      controls: [
        Control(id: "width", label: "Width", kind: .field(width)),
        Control(id: "format", label: "Loop as", kind: .options(formats)),
        Control(id: "export", label: nil, kind: .options(cancel ?? start)),
      ])
  }

  func export(_ suffix: String, isLoop: Bool = false) {
    var export = Export(editor.document, to: Files.stem(of: name) + "." + suffix)
    export.pose = motion.pose
    export.size = choices.size(of: editor.document)
    export.scale = choices.scale(of: editor.document)
    export.threads = 1
    export.loop = isLoop ? Export.Orbit() : nil
    if motion.isLocked && motion.pose != .rest { export.loop?.start = motion.pose }
    exporter.start(export)
  }

  private func chooser(among parts: [Part]) -> Control {
    let index = min(partIndex, parts.count - 1)
    let unit = " of \(parts.count)"
    let slider = Slider(value: Double(index + 1), range: 1...Double(parts.count), step: 1, unit: unit) {
      [unowned self] in partIndex = Int($0) - 1
    }
    return Control(id: "part", label: "Part", kind: .slider(slider))
  }

  private var pose: ControlGroup {
    func angle(_ label: String, _ key: WritableKeyPath<Pose, Double>) -> Control {
      let slider = Slider(value: motion.pose[keyPath: key], range: -1...1, step: 0.01) { [motion] in
        var pose = motion.pose
        pose[keyPath: key] = $0
        motion.lock(at: pose)
      }
      return Control(id: label.lowercased(), label: label, kind: .slider(slider))
    }
    let lock = Options(style: .segments, titles: ["Live", "Locked"], selected: motion.isLocked ? 1 : 0) { [motion] in
      $0 == 1 ? motion.lock() : motion.unlock()
    }
    let controls = [
      Control(id: "lock", label: "Pose", kind: .options(lock)), angle("Roll", \.roll), angle("Pitch", \.pitch),
    ]
    return ControlGroup(title: nil, controls: controls)
  }
}
