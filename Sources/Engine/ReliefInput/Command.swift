import CSDL

/// What a key or a gamepad's button asks for.
package enum Command: Hashable, Sendable {
  case screenshot, toggleLock, recenter, toggleHelp, toggleFullScreen, quit
  /// Closes whatever is open, and at last the window.
  case back
  case toggleStudio, previousScene, nextScene, undo, redo
  case newDocument, open, save, saveAs, exportPicture, exportAgain
  case addText, duplicateLayer, deleteLayer
  /// A built-in scene from 1, or the user's own for 0.
  case scene(Int)

  package init?(_ stroke: Keystroke) {
    switch stroke.key {
    case .character("z") where stroke.control: self = stroke.shift ? .redo : .undo
    case .character("y") where stroke.control: self = .redo
    case _ where stroke.isRepeat: return nil
    case .character("s") where stroke.control: self = stroke.shift ? .saveAs : .save
    case .character("n") where stroke.control: self = .newDocument
    case .character("o") where stroke.control: self = .open
    case .character("t") where stroke.control: self = .addText
    case .character("d") where stroke.control: self = .duplicateLayer
    case .delete: self = .deleteLayer
    case .character("e") where stroke.control: self = stroke.shift ? .exportAgain : .exportPicture
    case .character("c") where stroke.control: self = .quit
    case .character("q"): self = .quit
    case .character("s"), .function(12): self = .screenshot
    case .character("h"), .function(1): self = .toggleHelp
    case .character("r"): self = .recenter
    case .character(let digit) where digit.isWholeNumber: self = .scene(digit.wholeNumberValue ?? 0)
    case .space: self = .toggleLock
    case .tab: self = .toggleStudio
    case .function(11): self = .toggleFullScreen
    case .escape: self = .back
    default: return nil
    }
  }

  init?(button: SDL_GameControllerButton) {
    switch button {
    case SDL_CONTROLLER_BUTTON_A: self = .screenshot
    case SDL_CONTROLLER_BUTTON_B: self = .recenter
    case SDL_CONTROLLER_BUTTON_X: self = .toggleLock
    case SDL_CONTROLLER_BUTTON_START: self = .toggleHelp
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: self = .previousScene
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: self = .nextScene
    default: return nil
    }
  }
}
