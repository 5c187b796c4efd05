// All that a library's window needs. `App` opens it, and `Session` runs its loop: events become commands and tilt, and
// `Compositor` draws each frame. What is on show is a `Stage`: a fixed page, or the studio. Platform/ wraps SDL and X11.
