// The drawing model, as plain values. A `DisplayList` holds layers; a `Layer` is a shape, a paint and a list of effects
// under a projection. Values compare cheaply, which is how the renderer finds what changed and what it has cached.
