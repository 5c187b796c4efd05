// Xlib, and the way to it from SDL. It is apart from CSDL as it has names such as Font and Window.
#include <SDL2/SDL_syswm.h>
