// As much of libudev as SDL uses, with one device that is also its own parents.
#include "fakepad.h"

#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct enumeration {
  bool wants_hidraw;
};

struct monitor {
  int events;
  struct monitor *next;
};

static char device[] = "fakepad";
static struct monitor *monitors;

void tell_monitors(void) {
  for (struct monitor *monitor = monitors; monitor; monitor = monitor->next) eventfd_write(monitor->events, 1);
}

void *udev_new(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start_player);
  return device;
}

struct enumeration *udev_enumerate_new(void *udev) { return calloc(1, sizeof(struct enumeration)); }

void *udev_enumerate_unref(struct enumeration *enumeration) {
  free(enumeration);
  return NULL;
}

int udev_enumerate_add_match_subsystem(struct enumeration *enumeration, const char *name) {
  enumeration->wants_hidraw |= same(name, "hidraw");
  return 0;
}

void *udev_enumerate_get_list_entry(struct enumeration *enumeration) {
  return enumeration->wants_hidraw && pad.plugged ? device : NULL;
}

struct monitor *udev_monitor_new_from_netlink(void *udev, const char *name) {
  struct monitor *monitor = malloc(sizeof *monitor);
  pthread_mutex_lock(&pad.lock);
  *monitor = (struct monitor){eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC), monitors};
  monitors = monitor;
  pthread_mutex_unlock(&pad.lock);
  return monitor;
}

void *udev_monitor_unref(struct monitor *monitor) {
  pthread_mutex_lock(&pad.lock);
  struct monitor **link = &monitors;
  while (*link != monitor) link = &(*link)->next;
  *link = monitor->next;
  pthread_mutex_unlock(&pad.lock);
  close(monitor->events);
  free(monitor);
  return NULL;
}

int udev_monitor_get_fd(struct monitor *monitor) { return monitor->events; }

void *udev_monitor_receive_device(struct monitor *monitor) {
  eventfd_t count;
  return eventfd_read(monitor->events, &count) ? NULL : device;
}

const char *udev_device_get_sysattr_value(void *unused, const char *name) {
  static const char *const identities[] = {
      [USB] = "HID_ID=0003:0000054C:000009CC\nHID_NAME=Fake Pad\nHID_UNIQ=\n",
      [BLUETOOTH] = "HID_ID=0005:0000054C:000009CC\nHID_NAME=Fake Pad\nHID_UNIQ=02:00:00:00:00:01\n",
      [STICK] = "HID_ID=0003:00000F0D:000000EE\nHID_NAME=Fake Pad\nHID_UNIQ=\n",
  };
  if (same(name, "product")) return "Fake Pad";
  if (same(name, "bInterfaceNumber")) return "03";
  return same(name, "uevent") ? identities[pad.mode] : NULL;
}

#define RETURNS(function, value) \
  const void *udev_##function() { return value; }

RETURNS(list_entry_get_name, SYSPATH)
RETURNS(device_get_syspath, SYSPATH)
RETURNS(device_get_devnode, NODE)
RETURNS(device_get_subsystem, "hidraw")
RETURNS(device_get_action, pad.plugged ? "add" : "remove")
RETURNS(device_new_from_syspath, device)
RETURNS(device_new_from_devnum, device)
RETURNS(device_get_parent_with_subsystem_devtype, device)
RETURNS(unref, NULL)
RETURNS(device_unref, NULL)
RETURNS(device_get_devnum, NULL)
RETURNS(device_get_driver, NULL)
RETURNS(device_get_property_value, NULL)
RETURNS(list_entry_get_next, NULL)
RETURNS(enumerate_add_match_property, NULL)
RETURNS(enumerate_scan_devices, NULL)
RETURNS(monitor_enable_receiving, NULL)
RETURNS(monitor_filter_add_match_subsystem_devtype, NULL)
