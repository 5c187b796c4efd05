// What the `relief` program shows in its window. `Studio` is the stage, and joins these parts:
//
// Documents/  The open `Project`s in a `Workspace`: loading, reloading, saving, recent files and drafts against a crash.
// Editing/    `Editor` changes a scene and keeps its undo history. It knows nothing of the window.
// Controls/   Buttons, fields, sliders and pickers. Each is a view that leaves a `Hotspot` where it takes input.
// Panel/      The tabs, the list of layers and the dialogs, made of those controls afresh after each change.
// Choosing/   Asking for a file or a folder: through the XDG portal, zenity or kdialog, or else in the window.
// Artboard/   The canvas's frame, and selecting, moving and resizing in the picture.
// Exporting/  What the Export tab has chosen, and the writing of it in the background.
