// swift-format-ignore-file
// Tests/SceneTests/Frozen/version1.json as the first release exported it.

import Relief

/// Made for 480 × 560 points, on a background of `Color(red: 242 / 255, green: 242 / 255, blue: 247 / 255)`.
struct ExportedView: View {
  @Motion private var motion

  var body: some View {
    VStack(alignment: .leading, spacing: 12) {
      Text("Version 1\nstays readable")
        .multilineTextAlignment(.trailing)
        .font(.system(size: 24, weight: .bold))
      HStack(alignment: .bottom, spacing: 4) {
        Image(systemName: "arrow.down.message.fill")
          .font(.system(size: 60))
        Spacer()
        Image(
          path: "Tests/SceneTests/Frozen/mark.png",
          mask: .alpha
        ).resizable().scaledToFit()
          .foregroundStyle(
            .original
              .shadow(.inner(radius: 2, x: -3 * motion.x, y: -3 * motion.y))
          )
          .frame(width: 96, height: 48)
        Image(
          path: "Tests/SceneTests/Frozen/mark.png",
          mask: .luminance
        ).resizable().scaledToFit()
          .foregroundStyle(.blue.gradient)
          .frame(width: 64, height: 64)
      }
      ZStack(alignment: .bottomTrailing) {
        RoundedRectangle(cornerRadius: 18)
          .foregroundStyle(
            LinearGradient(
              colors: [
                Color(red: 1, green: 136 / 255, blue: 0),
                Color(red: 34 / 255, green: 48 / 255, blue: 71 / 255, opacity: 204 / 255),
                .mint.opacity(0.5)
              ],
              startPoint: UnitPoint(x: 0.3 * motion.x, y: 0),
              endPoint: UnitPoint(x: 1, y: 1 - 0.25 * motion.y)
            )
              .shadow(.drop(
                color: Color(red: 18 / 255, green: 52 / 255, blue: 86 / 255, opacity: 0.4),
                radius: 6,
                x: 2,
                y: 4 + motion.x + 3 * motion.y
              ))
              .shadow(.inner(color: .white, radius: 0, y: 1))
          )
          .frame(width: 240, height: 120)
        Ellipse()
          .foregroundStyle(
            Color(red: 192 / 255, green: 1, blue: 238 / 255).gradient
              .shadow(.inner(radius: 2, x: -3 * motion.x, y: -3 * motion.y))
          )
          .frame(width: 60, height: 40)
          .padding(8)
          .opacity(0.9)
      }
      .frame(maxWidth: .infinity)
      .opacity(0.8 + 0.1 * motion.x - 0.1 * motion.y)
      .offset(x: 1.5 + 6 * motion.x, y: -2)
      .rotation3DEffect(
        .degrees(5 + 20 * motion.x),
        axis: (x: 0, y: 1, z: 0),
        anchor: UnitPoint(x: 0.25, y: 1),
        anchorZ: 10,
        perspective: 0.5
      )
      .rotation3DEffect(.degrees(-4), axis: (x: 0, y: 0, z: 1))
      ShadowComponent(direction: .upward, height: 20)
        .padding(EdgeInsets(top: 2, leading: 30, bottom: 2, trailing: 30))
      ShadowContainerView(shadowPosition: .bottom, alignment: .trailing, spacing: 2) {
        Text("A paragraph that is long enough to wrap onto a second line.")
          .font(.custom("Inter", size: 15).weight(Font.Weight(550)))
          .foregroundStyle(.secondary)
          .padding(EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4))
      }
      .frame(width: 300)
    }
    .font(.system(size: 24))
    .foregroundStyle(
      .blue.gradient
        .shadow(.inner(radius: 2, x: -3 * motion.x, y: -3 * motion.y))
    )
    .padding(16)
  }
}
