import ReliefGraphics
import ReliefInspector
import ReliefUI

/// A card in the middle of the window.
enum Dialog {
  case help
  case unsaved

  enum Answer {
    case save, discard, cancel
  }
}

struct DialogView: View {
  let dialog: Dialog
  let status: String
  let hasStudio: Bool
  let room: Size

  var body: some View {
    // The help is drawn smaller in a window that is too small for it.
    let unit = dialog == .help ? min(1, room.width / 500, room.height / 550) : 1
    Group {
      if dialog == .help { HelpView(status: status, hasStudio: hasStudio, unit: unit) } else { question }
    }
    .foregroundStyle(Theme.text)
    .background(
      Color.white.shadow(.drop(color: .black.opacity(0.25), radius: 18 * unit, y: 10 * unit)),
      in: RoundedRectangle(cornerRadius: 16 * unit))
  }

  private var question: some View {
    VStack(alignment: .leading, spacing: 8) {
      Text("Save your tuning?").font(.system(size: 17, weight: .semibold))
      Text("It goes into a new scene file beside your screenshots. Nothing that you opened is changed.")
        .font(.system(size: 13)).foregroundStyle(Theme.quietText)
      HStack(spacing: 10) {
        ButtonView("Discard (D)").region(Dialog.Answer.discard)
        ButtonView("Cancel (Esc)").region(Dialog.Answer.cancel)
        ButtonView("Save (Enter)", isProminent: true).region(Dialog.Answer.save)
      }
      .frame(height: 30)
      .padding(.top, 12)
    }
    .padding(24)
    .frame(width: min(400, room.width))
  }
}

private struct HelpView: View {
  typealias Row = (action: String, keys: String, pad: String)

  let status: String
  let hasStudio: Bool
  /// Points to each point of the design.
  let unit: Double

  private var rows: [Row] {
    let studio: [Row] = [
      ("Built-in scenes", "1 to 9", "Shoulders"), ("Open artwork", "Drop a file", ""),
      ("Your own again", "0", ""), ("Inspector", "Tab", ""),
      ("Tune by keyboard", "Arrows, Enter", ""), ("Undo, redo", "Ctrl+Z, Ctrl+Y", ""),
      ("Export PNG, scene", "Ctrl+E, Ctrl+S", ""),
    ]
    let tilting: [Row] = [
      ("Tilt", "Mouse, arrows", "Gyro, left stick"), ("Lock the pose", "Space", "X"), ("Recentre", "R", "B"),
      ("Screenshot", "S, F12", "A"),
    ]
    return tilting + (hasStudio ? studio : []) + [
      ("Full screen", "F11", ""), ("Help", "H, F1", "Start"), ("Quit", "Q, Esc", ""),
    ]
  }

  var body: some View {
    VStack(spacing: 0) {
      Text("Relief").font(.system(size: 30 * unit, weight: .heavy))
        .foregroundStyle(.blue.gradient.shadow(.inner(color: .black.opacity(0.5), radius: unit, y: unit)))
        .padding(.vertical, 14 * unit)
      ShadowComponent(direction: .downward, height: 8 * unit).opacity(0.5)
      VStack(spacing: 9 * unit) {
        line(("", "Keys", "Gamepad")).font(.system(size: 11.5 * unit, weight: .medium)).foregroundStyle(Theme.quietText)
        ForEach(rows, content: line)
      }
      .padding(.top, 8 * unit)
      .padding(.bottom, 14 * unit)
      ShadowComponent(direction: .upward, height: 8 * unit).opacity(0.5)
      Text(status).font(.system(size: 12 * unit)).foregroundStyle(Theme.quietText).padding(.vertical, 14 * unit)
    }
    .font(.system(size: 13.5 * unit))
    .frame(width: 460 * unit)
  }

  private func line(_ row: Row) -> some View {
    HStack(spacing: 0) {
      Text(row.action).foregroundStyle(Theme.quietText).frame(width: 150 * unit, alignment: .leading)
      Text(row.keys).fontWeight(.medium).frame(width: 140 * unit, alignment: .leading)
      Text(row.pad).fontWeight(.medium).frame(width: 106 * unit, alignment: .leading)
    }
  }
}
