/// All that controls show of the pointer and the keyboard. Its extensions make the controls, which hand back the
/// actions that they were given and never look into them.
struct ControlState: Equatable {
  var hover: ControlID?
  /// Whether the pointer has rested on the hovered control.
  var showsHelp: Bool = false
  var focus: ControlID?
  /// The focus is marked only for those who move it by keyboard.
  var showsFocus: Bool = false
  /// Whether the focus has just come to a field, where a character starts the typing rather than giving a command.
  var awaitsTyping: Bool = false
  var entry: TextEntry?
  /// The control whose picker or list is open.
  var expanded: ControlID?
  /// The picker's hue, which a grey cannot tell.
  var hue: Double = 0.6
  /// How far each list has been scrolled, in points.
  var offsets: [ControlID: Double] = [:]
  /// The height of the panel's rows, once they have been laid out.
  var rowsHeight: Double = 0

  var takesText: Bool { entry != nil || awaitsTyping }

  func isMarked(_ id: ControlID) -> Bool { showsFocus && focus == id }
  func entry(in id: ControlID) -> TextEntry? { focus == id ? entry : nil }
}
