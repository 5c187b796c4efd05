// SwiftUI's views, modifiers and layout, which end in a display list. It never imports the renderer.
//
// For each frame, `Page` resolves the views into a tree of `Node`s, handing fonts and styles down in `_Environment`.
// A parent then proposes a size to each child, the child chooses one, and the nodes draw into a `Canvas`.
