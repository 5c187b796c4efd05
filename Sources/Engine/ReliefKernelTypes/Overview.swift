// The plan of a frame, as the kernels read it: plain values and borrowed pointers, with nothing left to decide. It is a
// module of its own because both builds of the kernels share it. Colours are premultiplied, from 0 to 1.
//
// A release build inlines a member in the kernels only if its type is `@usableFromInline` too. A call in a pixel loop
// spills every register, so look for one with `nm -u` on the kernels' objects.
