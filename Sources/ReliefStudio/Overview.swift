// What the `relief` program shows in its window. `Studio` is the stage: it opens each scene as a `Project`, follows
// its files, and exports it. Inspector/ is the panel: `Control`s that change an `Editor`, which keeps the undo history.
