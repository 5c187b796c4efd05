// The hand that holds the pad: it carries out steps, and has a report sent every 4 ms.
#include "fakepad.h"

#include <math.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static const double period = 0.004;
static const double turn_rate = 1;  // rad/s
static const double gravity = 9.80665;
static const char *const button_names[] = {"x", "a", "b", "y", "lb", "rb", "lt", "rt", "back", "start", NULL};

struct pad pad = {.lock = PTHREAD_MUTEX_INITIALIZER, .plugged = true, .stick = {128, 128}};
static FILE *steps, *notes;
static double up[3] = {0, 1, 0}, goal[3] = {0, 1, 0};
static bool turning, noisy;
static char step[64];
static long reports, reports_to_wait;
static double played;

void note(const char *format, ...) {
  char line[128];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  dprintf(notes ? fileno(notes) : STDERR_FILENO, "%s\n", line);
}

static void fail(const char *problem, const char *word) {
  fprintf(stderr, "fakepad: %s: %s\n", problem, word);
  _exit(97);
}

static void press_or_release(const char *step) {
  for (int i = 0; button_names[i]; i++) {
    if (!same(step + 1, button_names[i])) continue;
    pad.buttons = *step == '+' ? pad.buttons | 1u << i : pad.buttons & ~(1u << i);
    return;
  }
  fail("unknown button", step);
}

static void perform(const char *step) {
  double a, b;
  if (same(step, "plug") || same(step, "unplug")) {
    pad.plugged = same(step, "plug");
    if (!pad.plugged) hang_up();
    pad.full_reports = pad.mode != BLUETOOTH;
    tell_monitors();
  } else if (same(step, "mute") || same(step, "unmute")) {
    pad.muted = same(step, "mute");
  } else if (same(step, "noise")) {
    noisy = true;
  } else if (sscanf(step, "wait=%lf", &a) == 1) {
    reports_to_wait = lrint(a / period);
  } else if (sscanf(step, "stall=%lf", &a) == 1) {
    played += a;
    stall(a);
  } else if (sscanf(step, "tilt=%lf,%lf", &a, &b) == 2) {
    goal[0] = -sin(a) * cos(b);
    goal[1] = cos(a) * cos(b);
    goal[2] = -sin(b);
    turning = true;
  } else if (sscanf(step, "stick=%lf,%lf", &a, &b) == 2) {
    pad.stick[0] = lrint((a + 1) * 127.5);
    pad.stick[1] = lrint((b + 1) * 127.5);
  } else if (*step == '+' || *step == '-') {
    press_or_release(step);
  } else {
    fail("unknown step", step);
  }
}

/// Starts the next step once the last is over. Like a person, it waits while the program is not reading.
static void take_step(void) {
  if (turning || reports_to_wait-- > 0) return;
  if (*step) note("done %s", step);
  *step = 0;
  if (!steps || queue_is_full()) return;
  clearerr(steps);
  if (fscanf(steps, "%63s", step) == 1) perform(step);
}

static double normal(double deviation) {
  static unsigned short seed[3] = {1, 2, 3};
  return deviation * sqrt(-2 * log(1 - erand48(seed))) * cos(2 * M_PI * erand48(seed));
}

/// Turns towards the goal by the shortest way, and reads the sensors.
static void move(void) {
  double axis[3], cosine = 0, sine = 0;
  for (int i = 0; i < 3; i++) {
    axis[i] = goal[(i + 1) % 3] * up[(i + 2) % 3] - goal[(i + 2) % 3] * up[(i + 1) % 3];
    cosine += goal[i] * up[i];
    sine = hypot(sine, axis[i]);
  }
  double left = atan2(sine, cosine), turn = fmin(left, turn_rate * period);
  turning = sine > 1e-9;
  for (int i = 0; i < 3; i++) {
    if (turning) up[i] = (up[i] * sin(left - turn) + goal[i] * sin(turn)) / sine;
    pad.gyro[i] = (turning ? axis[i] / sine * turn / period : 0) + (noisy ? 0.03 + normal(0.003) : 0);
    pad.acceleration[i] = up[i] * gravity + (noisy ? normal(0.04) : 0);
  }
}

static void send_next_report(void) {
  pthread_mutex_lock(&pad.lock);
  take_step();
  move();
  send_report(reports++ * period);
  pthread_mutex_unlock(&pad.lock);
}

bool play_for(double seconds) {
  for (played += seconds; steps && reports * period <= played;) send_next_report();
  return *step;
}

static void *play(void *unused) {
  struct timespec due;
  clock_gettime(CLOCK_MONOTONIC, &due);
  for (;;) {
    send_next_report();
    due.tv_nsec += lrint(period * 1e9);
    due.tv_sec += due.tv_nsec / 1000000000;
    due.tv_nsec %= 1000000000;
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL);
  }
  return unused;
}

static FILE *open_named_by(const char *variable, const char *how) {
  const char *path = getenv(variable);
  FILE *file = path ? fopen(path, how) : NULL;
  if (path && !file) fail("cannot open", path);
  return file;
}

void start_player(void) {
  steps = open_named_by("FAKEPAD_STEPS", "re");
  notes = open_named_by("FAKEPAD_LOG", "ae");
  const char *mode = getenv("FAKEPAD_MODE") ?: "usb";
  pad.mode = same(mode, "bluetooth") ? BLUETOOTH : same(mode, "stick") ? STICK : USB;
  if (pad.mode == USB && !same(mode, "usb")) fail("unknown mode", mode);
  pad.full_reports = pad.mode != BLUETOOTH;
  take_step();  // So that a first step of "unplug" comes before SDL looks.
  if (has_own_clock()) return;

  // The program's signals are for the program's threads.
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  pthread_t thread;
  if (pthread_create(&thread, NULL, play, NULL)) fail("cannot start", "the player");
  pthread_setname_np(thread, "fakepad");  // So that a benchmark can tell its time from the program's.
  pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/// A DualShock 4 is never told that its sensors are on or off, so this watches the call itself.
int SDL_GameControllerSetSensorEnabled(void *controller, int sensor, int on) {
  int result = REAL(SDL_GameControllerSetSensorEnabled)(controller, sensor, on);
  note("%s %s", sensor == 1 ? "accelerometer" : "gyro", result ? "refused" : on ? "on" : "off");
  return result;
}
