// ReliefSystem is the thin layer over the operating system: files, text encodings, signals, the clock and errors.
// It stands in for Foundation, which would quadruple the program's size.
