// Turns a display list into a plan for the kernels, and runs them on the tiles that changed.
//
// `FramePlan` finds the layers that differ from the last frame. `LayerPlanner` turns each into passes, with the help of
// one file in Effects/ for each effect. Whatever tilting leaves unchanged, such as a mask or a blur, is made from a
// `CacheKey` and kept in the `RenderCache`.
