// Found by path and linked by name: pkg-config's flags for SDL make SwiftPM warn.
#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>

// SDL_SysWMinfo as it is on X11. SDL_syswm.h would bring all of Xlib's names with it, such as Font and Window.
typedef struct {
  SDL_version version;
  int subsystem;
  void *display;
  unsigned long window;
  Uint8 rest[48];
} SDL_X11Info;
extern SDL_bool SDL_GetWindowWMInfo(SDL_Window *window, SDL_X11Info *info);
