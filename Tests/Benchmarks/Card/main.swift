// Times a neumorphic card that follows the tilt, at 1920×1080, and prints the median of its frames in milliseconds.
// Scene files have no strokes, blurs or masks, so `relief bench` cannot draw it.

import Relief
import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefSystem

let paper = Color(red: 0.88, green: 0.9, blue: 0.94)

struct Card: View {
  @Motion var motion
  let shape = RoundedRectangle(cornerRadius: 64, style: .continuous)

  var body: some View {
    shape.fill(paper)
      .overlay(rim(.gray, towards: 1, from: .topLeading, to: .bottomTrailing))
      .overlay(rim(.white, towards: -1, from: .bottomTrailing, to: .topLeading))
      .frame(width: 1100, height: 700)
      .shadow(color: .black.opacity(0.2), radius: 20, x: 20 - 16 * motion.x, y: 20 - 16 * motion.y)
      .shadow(color: .white.opacity(0.7), radius: 20, x: -20 + 16 * motion.x, y: -20 + 16 * motion.y)
      .rotation3DEffect(.degrees(motion.x * 20), axis: (x: 0, y: 1, z: 0))
      .rotation3DEffect(.degrees(motion.y * 20), axis: (x: -1, y: 0, z: 0))
  }

  func rim(_ color: Color, towards side: Double, from start: UnitPoint, to end: UnitPoint) -> some View {
    shape.stroke(color, lineWidth: 12)
      .blur(radius: 10)
      .offset(x: side * (6 - 4 * motion.x), y: side * (6 - 4 * motion.y))
      .mask(shape.fill(LinearGradient(colors: [.black, .clear], startPoint: start, endPoint: end)))
  }
}

let pixels = PixelSize(width: 1920, height: 1080)
let page = Page(background: paper) { Card() }
let renderer = Renderer(threads: 1)
let screen = Offscreen(size: pixels)
let milliseconds = try (0...200).map { index in
  let start = Time.now
  let pose = Pose(roll: sin(0.3 * Double(index) + 1), pitch: cos(0.3 * Double(index)))
  renderer.draw(try page.compose(pose: pose, pixels: pixels).list, on: screen.surface)
  return (Time.now - start) * 1_000
}
// The first frame fills the caches.
let warm = milliseconds.dropFirst().sorted()
print(warm[warm.count / 2])
