import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefWindow

/// The side panel that tunes a scene.
final class Inspector {
  /// A place in the panel that can be clicked.
  enum Target: Hashable {
    case control(String, index: Int = 0)
    /// The rows that scroll, whole.
    case body
    /// The part of the panel that those rows are seen through.
    case opening
  }

  /// In points.
  static let width: Double = 320

  var editor: Editor {
    didSet {
      partIndex = 0
      focus = nil
      choices.width = nil
    }
  }
  /// What exports are named after.
  var name: String = ""

  let notices: Notices
  let exporter: Exporter
  let motion: MotionManager
  var partIndex: Int = 0
  var choices: ExportChoices = ExportChoices()

  var focus: (id: String, index: Int)?
  /// The focus is marked only for those who move it by keyboard.
  var showsFocus: Bool = false
  /// Whether the keyboard has just come to a field, where a letter starts the typing rather than giving a command.
  var awaitsTyping: Bool = false
  var entry: TextEntry? {
    didSet { if oldValue == nil { choicesBeforeTyping = choices } }
  }
  private var choicesBeforeTyping: ExportChoices = ExportChoices()
  var drag: (slider: Slider, track: Rect)?
  var isHovered: Bool = false
  var scroll: Double = 0
  /// Where things were in the last frame, from back to front.
  var frames: [(target: Target, frame: Rect)] = []

  init(editor: Editor, motion: MotionManager, notices: Notices, exporter: Exporter) {
    self.notices = notices
    self.exporter = exporter
    self.editor = editor
    self.motion = motion
  }

  /// Whether keys are going into a field.
  var isTyping: Bool { entry != nil || awaitsTyping }
  var isDragging: Bool { drag != nil }

  /// Tells the inspector where its views were laid out.
  /// - Returns: Whether that has moved the scrollbar, so that the views need laying out again.
  @discardableResult
  func didLayOut(_ regions: [(id: AnyHashable, frame: Rect)]) -> Bool {
    func bar() -> [Double]? { scrollbar.map { [$0.top.rounded(), $0.length.rounded()] } }
    let before = bar()
    frames = regions.compactMap { region in (region.id.base as? Target).map { ($0, region.frame) } }
    scroll(by: 0)
    return bar() != before
  }

  /// Ends any drag or typing, and keeps what it did.
  func finishEditing() {
    if let entry, let field = focusedField {
      do {
        if entry.text != field.text { try field.set(entry.text) }
      } catch {
        takeBackTyping()
        notices.warn(error)
      }
    }
    entry = nil
    drag = nil
    awaitsTyping = false
    editor.commit()
  }

  func scroll(by points: Double) {
    guard let body = frame(of: .body), let opening = frame(of: .opening) else { return }
    scroll = (scroll + points).clamped(to: 0...max(body.size.height - opening.size.height, 0))
  }

  /// In points within the opening, if the rows do not all fit.
  var scrollbar: (top: Double, length: Double)? {
    guard let whole = frame(of: .body)?.size.height, let shown = frame(of: .opening)?.size.height, whole > shown + 10
    else { return nil }
    return (scroll * shown / whole, shown * shown / whole)
  }

  var controls: [Control] { [history] + (groups + [exports]).flatMap(\.controls) }
  var focused: Control? { controls.first { $0.id == focus?.id } }
  var focusedField: Field? { if case .field(let field) = focused?.kind { field } else { nil } }

  func frame(of target: Target) -> Rect? {
    frames.first { $0.target == target }?.frame
  }

  func takeBackTyping() {
    choices = choicesBeforeTyping
    entry = nil
    awaitsTyping = false
    editor.revert()
  }

  func pick(_ index: Int, of options: Options) {
    guard options.titles.indices.contains(index), !options.disabled.contains(index) else { return }
    options.pick(index)
    editor.commit()
  }
}
