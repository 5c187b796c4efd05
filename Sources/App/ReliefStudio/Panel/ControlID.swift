/// What a control is known by from frame to frame, so that the focus can stay on it. The keyboard moves among rows.
indirect enum ControlID: Hashable {
  case header, history, tab, opening, rows, footer, arrange, layers, add
  case gallery, desk, again
  case start, aside, recovered, discarded, recent, scene, saving
  case text, replace, mask, shape, corners, sides, size, position, opacity
  case font, fontSearch, fonts, weight, slant, tracking, leading, alignment
  case look, fills, fillKind, fill, direction, rotation, perspective
  case piece, lift, hidden, variant, plate, polish, height, bevel, profile, material, edges, lamp, light, softness
  case addShadow, remove, color, strength, radius, travel, rest
  case preset, canvas, margin, layout, backgrounds, background, wallpaper, matte, lock, roll, pitch
  case purpose, format, page, pixels, scale, pose, motion, seconds, sway, budget, bytes, preview
  case follows, idle, tag, millimetres, name, folder, export
  case banner, dialog, question, path, entries, entry, chooser

  /// A row of its own that belongs to another, such as one shadow's.
  case part(ControlID, AnyHashable)
  /// One of the controls in a row.
  case item(of: ControlID, AnyHashable)

  /// The parts and items that have no value to go by.
  enum Part {
    case x, y, track, bar, pick, shade, hue, opacity, accept, cancel, file, open, fit
    case undo, redo, save, new, up, down, duplicate, delete, text, artwork, plate
  }

  subscript(part: Part) -> ControlID { .part(self, part) }
  subscript(value: some Hashable) -> ControlID { .part(self, value) }
  func item(_ part: Part) -> ControlID { .item(of: self, part) }
  func item(_ value: some Hashable) -> ControlID { .item(of: self, value) }

  var row: ControlID { if case .item(let row, _) = self { row } else { self } }

  /// For scripts that drive the window, such as "look.gold" or "radius-0.track".
  var traceName: String {
    switch self {
    case .part(let row, let part): "\(row.traceName)-\(part)"
    case .item(let row, let item): "\(row.traceName).\(item)"
    default: "\(self)"
    }
  }
}
