// The pad's hidraw node, played by a pair of packet sockets, and the reports that pass through it.
#include "fakepad.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/hidraw.h>
#include <math.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

enum { QUEUE_LENGTH = 63, BLUETOOTH_SIZE = 78 };  // The kernel keeps that many unread reports and drops newer ones.

/// The least that says "a gamepad".
static const uint8_t descriptor[] = {0x05, 0x01, 0x09, 0x05, 0xA1, 0x01, 0x85, 0x01, 0xC0};
static int our_end = -1;
static _Atomic int their_end = -1;

static int refuse(int code) {
  errno = code;
  return -1;
}

static void put16(uint8_t *bytes, double value) {
  long clipped = lrint(fmax(INT16_MIN, fmin(INT16_MAX, value)));
  bytes[0] = clipped;
  bytes[1] = clipped >> 8;
}

static uint32_t crc32(uint32_t crc, const uint8_t *bytes, size_t count) {
  crc = ~crc;
  while (count--) {
    crc ^= *bytes++;
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
  }
  return ~crc;
}

static int report_size(void) { return !pad.full_reports ? 10 : pad.mode == BLUETOOTH ? BLUETOOTH_SIZE : 64; }

void hang_up(void) {
  if (our_end >= 0) close(our_end);
  our_end = their_end = -1;
}

bool queue_is_full(void) {
  int queued = 0;
  if (their_end >= 0) ioctl(their_end, FIONREAD, &queued);
  return queued >= QUEUE_LENGTH * report_size();
}

/// An effects report with a checksum is what wakes a Bluetooth pad's full reports.
static void read_effects(void) {
  uint8_t effects[128];
  ssize_t size;
  while ((size = recv(our_end, effects, sizeof effects, MSG_DONTWAIT)) > 0) {
    if (size == BLUETOOTH_SIZE && memcmp(effects + 74, "\0\0\0", 4)) pad.full_reports = true;
  }
  if (size == 0) hang_up();
}

void send_report(double time) {
  if (our_end >= 0) read_effects();
  if (our_end < 0 || pad.muted || queue_is_full()) return;

  bool wrapped = report_size() == BLUETOOTH_SIZE;
  uint8_t report[BLUETOOTH_SIZE] = {wrapped ? 0x11 : 0x01, 0xC0};
  uint8_t *state = report + (wrapped ? 3 : 1);
  memcpy(state, pad.stick, 2);
  state[2] = state[3] = 128;                  // The right stick is centred,
  state[4] = pad.buttons << 4 | 8;            // and so is the direction pad.
  state[5] = pad.buttons >> 4;
  put16(state + 9, (int16_t)llrint(time * 187500));  // This clock wraps every 0.35 s.
  for (int i = 0; i < 3 && pad.mode != STICK; i++) {
    put16(state + 12 + 2 * i, pad.gyro[i] * 16 * 180 / M_PI);
    put16(state + 18 + 2 * i, pad.acceleration[i] * 8192 / 9.80665);
  }
  state[29] = 10;                // The battery is full,
  state[34] = state[38] = 0x80;  // and no finger is on the touchpad.
  if (wrapped) {
    uint32_t crc = crc32(crc32(0, (const uint8_t *)"\xA1", 1), report, 74);
    for (int i = 0; i < 4; i++) report[74 + i] = crc >> 8 * i;
  }
  send(our_end, report, report_size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

static int feature_report(uint8_t *request, size_t room) {
  uint8_t id = request[0], answer[64] = {id};
  size_t size;
  if (pad.mode == STICK && id == 0x03) {  // What a third-party pad can do: nothing.
    answer[2] = 0x27;
    size = 48;
  } else if (pad.mode == USB && id == 0x12) {  // The serial number. SDL tells Bluetooth by its refusal.
    memcpy(answer + 1, "\1\0\0\0\0\2", 6);
    size = 16;
  } else if (pad.mode != STICK && (id == 0x02 || id == 0x05)) {  // An ideal factory calibration.
    for (int i = 0; i < 6; i++) {
      put16(answer + 7 + 2 * i, (pad.mode == BLUETOOTH ? i < 3 : i % 2 == 0) ? 8640 : -8640);
      put16(answer + 23 + 2 * i, i % 2 ? -8192 : 8192);
    }
    put16(answer + 19, 540);
    put16(answer + 21, 540);
    size = 37;
    pad.full_reports = true;
  } else {
    return refuse(EPIPE);
  }
  if (size > room) size = room;
  memcpy(request, answer, size);
  return size;
}

int access(const char *path, int how) {
  if (!same(path, NODE)) return REAL(access)(path, how);
  return pad.plugged ? 0 : refuse(ENOENT);
}

int open(const char *path, int flags, ...) {
  if (same(path, SYSPATH "/device/report_descriptor")) {
    int file = memfd_create("descriptor", MFD_CLOEXEC);
    return pwrite(file, descriptor, sizeof descriptor, 0) < 0 ? -1 : file;
  }
  if (same(path, NODE)) {
    int ends[2];
    if (!pad.plugged) return refuse(ENOENT);
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends)) return -1;
    pthread_mutex_lock(&pad.lock);
    hang_up();
    their_end = ends[0];
    our_end = ends[1];
    pthread_mutex_unlock(&pad.lock);
    return ends[0];
  }
  va_list arguments;
  va_start(arguments, flags);
  mode_t permissions = va_arg(arguments, mode_t);
  va_end(arguments);
  return REAL(open)(path, flags, permissions);
}

int open64(const char *, int, ...) __attribute__((alias("open")));

int ioctl(int file, unsigned long request, ...) {
  va_list arguments;
  va_start(arguments, request);
  void *data = va_arg(arguments, void *);
  va_end(arguments);
  if (file != their_end || _IOC_TYPE(request) != 'H') return REAL(ioctl)(file, request, data);

  switch (_IOC_NR(request)) {
    case _IOC_NR(HIDIOCGRDESCSIZE):
      *(int *)data = sizeof descriptor;
      return 0;
    case _IOC_NR(HIDIOCGRDESC):
      memcpy(((struct hidraw_report_descriptor *)data)->value, descriptor, sizeof descriptor);
      return 0;
    case _IOC_NR(HIDIOCGFEATURE(0)): {
      pthread_mutex_lock(&pad.lock);
      int result = feature_report(data, _IOC_SIZE(request));
      pthread_mutex_unlock(&pad.lock);
      return result;
    }
    default:
      return refuse(EINVAL);
  }
}
