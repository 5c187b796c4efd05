// The loops that paint a frame, a tile at a time and eight pixels at once. Each tile goes through every pass that
// reaches it while it is in the fastest cache, and is written once.
//
// A stage in Stages/ does up to three things: it classifies a tile as missed, covered or crossed; it states its
// roughness, which sets how coarse a lattice it can be evaluated on; and it evaluates itself at a list of samples.
// `Painter` picks the stage once for each tile, so the pixel loops have no branches on the kind of work.
//
// The folder is compiled twice: for any processor, and through a link as ReliefKernelsAVX2. Only Lanes.swift and
// Arithmetic.swift know the difference.
