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

/// The open studio with no window. It takes actions, or the window's events with a frame composed around each.
final class Rig {
  let studio: Studio
  let files: ScratchFolder
  let output: ScratchFolder
  let motion = MotionManager()
  /// It shows `twoPlates` at one pixel to a point.
  var window = Size(width: 1486, height: 1500)
  private(set) var frame = DisplayList(size: PixelSize(width: 1, height: 1), background: .white)
  /// It runs ahead of the real one, so that nothing has to be waited for.
  private var clock = Time.now

  /// - Parameter files: Those of an earlier rig make this the next run of the program.
  init(_ source: SceneSource = .text("Hi", font: nil), look: String = "emboss", files: ScratchFolder? = nil) throws {
    self.files = try files ?? ScratchFolder()
    output = try ScratchFolder()
    var app = App()
    app.screenshots = output.path
    var start = StudioStart(source, options: ArtworkOptions(look: .named(look)), background: nil)
    start.stateFolder = self.files["state"]
    start.usesPortal = false
    studio = try Studio(start, app: app, motion: motion)
    studio.store.patience = .infinity
    studio.store.finish()
    try settle()
    send(.showPanel(true))
  }

  convenience init(scene: String) throws {
    let files = try ScratchFolder()
    try self.init(.sceneFile(files.write("scene.json", scene)), files: files)
  }

  /// A black square, in the default look.
  static func logo() throws -> Rig {
    let files = try ScratchFolder()
    return try Rig(.artwork(files.artwork("logo.svg")), look: Look.standard.rawValue, files: files)
  }

  var state: StudioState { studio.state }
  var editor: Editor { state.editor }
  var document: SceneDocument { editor.document }
  var notice: String { studio.services.notices.shown.last?.text ?? "" }
  var page: PixelRect { studio.layout(in: window).page.pixels(scale: 1) }

  func send(_ actions: Action...) {
    for action in actions { studio.send(action) }
  }

  /// Types a word into a new document.
  func start(_ word: String, look: String) throws {
    send(.new(.named(look)))
    try type(word)
  }

  func edit(_ edits: Edit...) {
    for edit in edits { send(.edit(edit)) }
  }

  /// Answers a file chooser.
  func choose(_ purpose: FileChooser.Purpose, _ path: String) throws {
    send(.choose(purpose), .chooser(.confirm(path)))
    try settle()
  }

  /// Lets some seconds pass, and waits for whatever is then read or written.
  func settle() throws {
    let services = studio.services
    for _ in 0..<2 {
      clock = max(clock, Time.now) + 10
      repeat {
        _ = try studio.update(at: clock)
        services.loader.waitUntilDone()
        services.exporter.worker.waitUntilDone()
        services.printChecker.worker.waitUntilDone()
        services.iconSampler.worker.waitUntilDone()
        services.partFinder.worker.waitUntilDone()
        services.recovery.worker.waitUntilDone()
      } while services.loader.isBusy || services.exporter.worker.isBusy || services.printChecker.worker.isBusy
        || services.iconSampler.worker.isBusy || services.partFinder.worker.isBusy
    }
  }

  func draw() throws {
    let composition = try studio.page.compose(
      pose: studio.status.pose ?? motion.pose, pixels: page.size, corner: page.origin)
    frame = composition.list
    frame.size = Rect(size: window).pixels(scale: 1).size
    _ = try studio.addControls(to: &frame, page: composition, in: page.rect, scale: 1)
  }

  func handle(_ events: Event...) throws {
    try draw()
    for event in events {
      if !studio.handle(event), case .keyDown(let stroke) = event, let command = Command(stroke) {
        _ = studio.perform(command)
      }
      try draw()
    }
  }

  func place(_ id: ControlID) throws -> Rect {
    try draw()
    return try #require(state.controls[id], "\(id.traceName)").frame.scaled(by: Point(repeating: studio.zoom))
  }

  func click(_ ids: ControlID...) throws {
    for id in ids { try click(at: place(id).center) }
  }

  func click(at point: Point, times: Int = 1) throws {
    for count in 1...times { try handle(.pointerMoved(point), .pointerDown(point, clicks: count), .pointerUp) }
  }

  func drag(from start: Point, to end: Point) throws {
    try handle(
      .pointerMoved(start), .pointerDown(start, clicks: 1), .pointerMoved((start + end) / 2), .pointerMoved(end),
      .pointerUp)
  }

  func press(_ keys: Keystroke.Key...) throws {
    for key in keys { try handle(.keyDown(Keystroke(key))) }
  }

  func control(_ letter: Character) throws {
    try handle(.keyDown(Keystroke(.character(letter), control: true)))
  }

  /// Key by key, each with its text only while the studio asks for that, as the window gives them.
  func strike(_ word: String) throws {
    for letter in word {
      let takesText = studio.status.takesText
      try handle(.keyDown(Keystroke(.character(Character(letter.lowercased())), shift: letter.isUppercase)))
      if takesText { try handle(.text(String(letter))) }
    }
  }

  /// Types, and presses Enter.
  func type(_ text: String, in id: ControlID? = nil) throws {
    if let id { try click(id) }
    try handle(.text(text), .keyDown(Keystroke(.enter)))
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

  func bounds(of path: NodePath) -> Rect { editor.bounds(of: document.content[path]) }
  func row(of path: NodePath) -> ControlID { .layers.item(document.content[path].id) }
}

extension ScratchFolder {
  func artwork(_ name: String, height: Int = 100) throws -> String {
    try write(
      name,
      #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 \#(height)"><rect width="100" height="\#(height)"/></svg>"#
    )
  }
}

extension Look {
  static func named(_ name: String) -> Look { Look(rawValue: name)! }
}

extension Edit {
  static func paint(_ color: SceneColor.Name) -> Edit { .fill(.gradient(SceneColor(color))) }
}

func load(_ path: String) throws -> SceneDocument { try SceneSource.sceneFile(path).load(allowingMissingFiles: true) }

/// Two plates side by side, of which the right one has a fill of its own.
let twoPlates = """
  {"version": 1, "size": [800, 400], "content": {"type": "zstack", "width": 800, "height": 400, "fill": "blue", "children": [
    {"type": "rectangle", "width": 100, "height": 100, "offset": [-200, 0]},
    {"type": "rectangle", "width": 100, "height": 50, "offset": [200, 100], "fill": "green"}]}}
  """
