// Found by path and linked by name: pkg-config's flags for SDL make SwiftPM warn.
#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>
