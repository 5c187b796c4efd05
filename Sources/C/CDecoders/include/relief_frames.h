// gdk-pixbuf, which is opened on first use.
#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  void *context;
  /// Whether a picture of this size is to be decoded.
  bool (*accepts)(void *context, int width, int height);
  /// Takes straight red, green, blue and alpha, and any ICC profile in base64. Says whether it wants the next frame.
  bool (*reads)(void *context, const uint8_t *pixels, int width, int height, const char *profile);
} relief_frame_reader;

/// Hands over a picture, or each frame of an animation. False if no loader of that type is installed.
bool relief_read_frames(const char *type, const uint8_t *bytes, size_t count, relief_frame_reader reader, GError **error);
