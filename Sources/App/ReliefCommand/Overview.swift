// The command line. `Arguments` sorts the words, `Request` checks their values, and `Program` carries it out.
// An error before that last step is one of usage, and ends with status 2.
