#include <dlfcn.h>

/// A function of LIBRARY, with the type that its header declares. The library is not linked, so that only those who
/// need it have to install it: the caller has made sure that it is there.
#define CALL(name) ((__typeof__(name) *)dlsym(dlopen(LIBRARY, RTLD_NOW), #name))
