// ReliefSystem is the only layer over the operating system: files, text encodings, other programs, signals, the clock
// and errors. It stands in for Foundation, which would quadruple the program's size.
