// The loops that paint a frame, eight pixels at once. A row of tiles is cut into strips. Each pass is surveyed over a
// whole strip, which sorts its tiles into spans: lone tiles with detail, and runs of smooth ones. A span goes through
// every pass that reaches it while it is in the fastest cache, and is written once.
//
// A stage in Stages/ does up to three things: it tells the `Survey` which tiles it misses, covers or crosses; it states
// its roughness, which sets how coarse a lattice it can be evaluated on; and it evaluates itself at a list of samples.
// `Painter` picks the stage once for each span, so the pixel loops have no branches on the kind of work.
//
// The folder is compiled twice: for any processor, and through a link as ReliefKernelsAVX2. Only Vectors/ knows the
// difference.
