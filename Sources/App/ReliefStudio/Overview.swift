// What the `relief` program shows in its window. One loop runs it: input → `Action` → `StudioState` → views.
// `Studio` is the stage that drives that loop.
//
// State/      The one state value, the actions, and what each does. `Services` is all that they reach outside it.
//             `Store` applies them on another thread.
// Editing/    An `Editor` is a scene with a selection, an `Edit` changes it, and a `History` undoes that.
// Documents/  What is open and whether it is saved; loading, recent files, and copies of unsaved and discarded work.
// Controls/   Buttons, fields, sliders and pickers. Each shows a `Binding`, and takes input at a `Hotspot`.
// Panel/      The gallery, the tabs, the list of layers and the dialogs, made afresh from the state.
// Choosing/   Asking for a file or a folder: through the XDG portal, or else in the window.
// Artboard/   The canvas's frame and zoom, and selecting, moving, resizing and typing in the picture.
// Exporting/  What an export is for and is called, and the writing of it in the background.
