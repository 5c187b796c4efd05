// Xlib, and the way to it from SDL. It is apart from CSDL as it has names such as Font and Window.
#include "../CSDL/shim.h"  // First, so that the rest of SDL stays that module's.
#include <SDL2/SDL_syswm.h>
