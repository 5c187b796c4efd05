import ReliefExport
import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow
import TestSupport
import Testing

@testable import ReliefStudio

/// The open studio with no window. It gets the window's events, and composes a frame after each.
final class Rig {
  let studio: Studio
  let files: ScratchFolder
  let output: ScratchFolder
  let motion = MotionManager()
  var window = Size(width: 1200, height: 1500)
  private(set) var frame = DisplayList(size: PixelSize(width: 1, height: 1), background: .white)

  init(
    _ source: SceneSource = .text("Hi", font: nil), look: Look = Look(rawValue: "emboss")!, files: ScratchFolder? = nil
  ) throws {
    self.files = try files ?? ScratchFolder()
    output = try ScratchFolder()
    var app = App()
    app.screenshots = output.path
    var start = StudioStart(source, options: ArtworkOptions(look: look), background: nil)
    start.stateFolder = self.files["state"]
    studio = try Studio(start, app: app, motion: motion)
    try settle()
    panel.isOpen = true
    try draw()
  }

  convenience init(scene: String) throws {
    let files = try ScratchFolder()
    try self.init(.sceneFile(files.write("scene.json", scene)), files: files)
  }

  var panel: Panel { studio.panel }
  var editor: Editor { panel.editor }
  var document: SceneDocument { editor.document }
  var notice: String { panel.controls.notices.shown.last?.text ?? "" }
  var page: PixelRect { studio.layout(in: window).page.pixels(scale: 1) }

  func draw() throws {
    _ = try studio.update(at: Time.now)
    let composition = try studio.page.compose(
      pose: studio.status.pose ?? motion.pose, pixels: page.size, corner: page.origin)
    frame = composition.list
    frame.size = Rect(size: window).pixels(scale: 1).size
    try studio.addControls(to: &frame, page: composition, scale: 1)
  }

  /// Waits for whatever is being read or written.
  func settle() throws {
    let isDone = try eventually {
      _ = try studio.update(at: Time.now)
      return !studio.workspace.isLoading && !panel.exporter.worker.isBusy
    }
    try #require(isDone)
    try draw()
  }

  /// Lets the files be checked and the drafts be kept, without waiting for the clock.
  private var clock = Time.now
  func tick() throws {
    clock = max(clock, Time.now) + 10
    _ = try studio.workspace.update(at: clock)
    try settle()
  }

  func send(_ events: Event...) throws {
    for event in events {
      if !studio.handle(event), case .keyDown(let stroke) = event, let command = Command(stroke) {
        _ = studio.perform(command)
      }
      try draw()
    }
  }

  func place(_ id: String) throws -> Rect {
    try #require(panel.controls[id], "\(id)").frame.scaled(by: Point(repeating: panel.zoom))
  }

  func click(_ ids: String...) throws {
    for id in ids { try click(at: place(id).center) }
  }

  func click(at point: Point) throws {
    try send(.pointerMoved(point), .pointerDown(point, clicks: 1), .pointerUp)
  }

  func drag(from start: Point, to end: Point) throws {
    try send(
      .pointerMoved(start), .pointerDown(start, clicks: 1), .pointerMoved((start + end) / 2), .pointerMoved(end),
      .pointerUp)
  }

  func press(_ keys: Keystroke.Key...) throws {
    for key in keys { try send(.keyDown(Keystroke(key))) }
  }

  func control(_ letter: Character) throws {
    try send(.keyDown(Keystroke(.character(letter), control: true)))
  }

  func type(_ text: String, in id: String? = nil) throws {
    if let id { try click(id) }
    try send(.text(text), .keyDown(Keystroke(.enter)))
  }

  /// The window's point for one that is given from the centre of the canvas.
  func point(_ x: Double, _ y: Double) -> Point {
    page.rect.center + Point(x, y) * Double(page.width) / editor.canvas.x
  }

  /// Around all that is not the background, in the pixels of an export.
  func ink() throws -> Rect {
    let picture = Renderer(threads: 1).picture(
      of: try document.page.compose(pose: .rest, pixels: document.pixelSize(scale: 1)).list)
    let rows = (0..<picture.height).filter { y in (0..<picture.width).contains { picture[$0, y] != picture[0, 0] } }
    let columns = (0..<picture.width).filter { x in rows.contains { picture[x, $0] != picture[0, 0] } }
    return try Rect(
      min: Point(Double(#require(columns.first)), Double(rows[0])),
      max: Point(Double(columns.last!), Double(rows.last!)) + 1)
  }

  func bounds(of path: NodePath) -> Rect { document.bounds(of: path, openedArtwork: editor.openedArtwork) }

  func artwork(_ name: String, height: Int = 100) throws -> String {
    try files.write(
      name,
      #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 \#(height)"><rect width="100" height="\#(height)"/></svg>"#
    )
  }
}

/// Two plates side by side, of which the right one has a fill of its own.
let twoPlates = """
  {"version": 1, "size": [800, 400], "content": {"type": "zstack", "width": 800, "height": 400, "fill": "blue", "children": [
    {"type": "rectangle", "width": 100, "height": 100, "offset": [-200, 0]},
    {"type": "rectangle", "width": 100, "height": 50, "offset": [200, 100], "fill": "green"}]}}
  """
