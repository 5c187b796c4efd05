// A scene as a custom element, which the scripts and shaders in Assets/web draw with WebGL.
//
// Layout never depends on the pose, so it is done once, here. The page gets the display list, with the numbers that
// follow the tilt, and each shape as an outline. No font, SVG or file name of the user's travels with it.
// Assets/web/types.d.ts describes that data.
