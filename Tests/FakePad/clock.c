// With FAKEPAD_CLOCK=own, Relief's clock moves only while its main thread sleeps, and the pad plays just that long.
// So drawing takes no time, and a busy machine changes nothing that Relief or the pad can see.
#include "fakepad.h"

#include <stdlib.h>
#include <unistd.h>

static _Atomic int64_t microseconds = 1000000000;

bool has_own_clock(void) { return same(getenv("FAKEPAD_CLOCK") ?: "real", "own"); }

void stall(double seconds) { microseconds += (int64_t)(seconds * 1e6); }

/// Says whether to hurry on. With no step to carry out, the clock is kept to the pace of a real one.
static bool pass(int64_t time) {
  microseconds += time;
  return play_for(time / 1e6);
}

int64_t g_get_monotonic_time(void) { return has_own_clock() ? microseconds : REAL(g_get_monotonic_time)(); }

void g_usleep(unsigned long time) {
  if (!has_own_clock() || gettid() != getpid() || !pass(time)) usleep(time);
}

int SDL_WaitEventTimeout(void *event, int milliseconds) {
  if (has_own_clock() && pass(1000 * milliseconds)) milliseconds = 0;
  return REAL(SDL_WaitEventTimeout)(event, milliseconds);
}
