// A DualShock 4 that exists only inside the process that preloads it. See README.md.
#pragma once

#define _GNU_SOURCE
#undef _FORTIFY_SOURCE  // It would define open() inline.
#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define NODE "/dev/hidraw-fakepad"
#define SYSPATH "/sys/fakepad"
/// The function that this library stands in front of.
#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static inline bool same(const char *a, const char *b) { return strcmp(a, b) == 0; }

enum mode { USB, BLUETOOTH, STICK };

struct pad {
  pthread_mutex_t lock;  // Guards all that is not atomic, here and in the other files.
  enum mode mode;
  _Atomic bool plugged;
  bool muted;
  bool full_reports;  // Over Bluetooth, a pad leaves out its sensors until it is asked for more.
  uint8_t stick[2];
  unsigned buttons;  // In the order of a report's bits.
  double gyro[3];
  double acceleration[3];
};

// Hidden, so that these names cannot clash with the program's.
#pragma GCC visibility push(hidden)
extern struct pad pad;

// player.c
void start_player(void);
/// Sends the reports of so much more time, and says whether a step is under way.
bool play_for(double seconds);
void note(const char *format, ...) __attribute__((format(printf, 1, 2)));

// clock.c
bool has_own_clock(void);
void stall(double seconds);

// hidraw.c
bool queue_is_full(void);
void send_report(double time);
void hang_up(void);

// udev.c
void tell_monitors(void);
#pragma GCC visibility pop
