import ReliefGraphics
import ReliefUI

/// A row of the help.
package typealias Shortcut = (action: String, keys: String, pad: String)

struct HelpView: View {
  let stageShortcuts: [Shortcut]
  let status: String
  let room: Size

  /// Shrinks the help in a window that is too small for it.
  private var unit: Double { min(1, room.width / 500, room.height / (200 + 25 * Double(rows.count))) }

  private var rows: [Shortcut] {
    let tilting: [Shortcut] = [
      ("Tilt", "Mouse, arrows", "Gyro, left stick"), ("Lock the pose", "Space", "X"), ("Recentre", "R", "B"),
      ("Screenshot", "S, F12", "A"),
    ]
    return tilting + stageShortcuts + [("Full screen", "F11", ""), ("Help", "H, F1", "Start"), ("Quit", "Q, Esc", "")]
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
    .dialog()
  }

  private func line(_ row: Shortcut) -> some View {
    HStack(spacing: 0) {
      Text(row.action).foregroundStyle(Theme.quietText).frame(width: 150 * unit, alignment: .leading)
      Text(row.keys).fontWeight(.medium).frame(width: 140 * unit, alignment: .leading)
      Text(row.pad).fontWeight(.medium).frame(width: 106 * unit, alignment: .leading)
    }
  }
}
