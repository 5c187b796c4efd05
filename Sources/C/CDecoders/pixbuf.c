// gdk-pixbuf steps through an animation by GTimeVal alone.
#define GLIB_DISABLE_DEPRECATION_WARNINGS
#define GDK_PIXBUF_DISABLE_DEPRECATION_WARNINGS
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "optional.h"
#include "relief_frames.h"

#define LIBRARY "libgdk_pixbuf-2.0.so.0"

static void prepare(GdkPixbufLoader *loader, int width, int height, relief_frame_reader *reader) {
  if (!reader->accepts(reader->context, width, height)) CALL(gdk_pixbuf_loader_set_size)(loader, 0, 0);
}

static bool hand_over(GdkPixbuf *stored, relief_frame_reader *reader) {
  GdkPixbuf *upright = CALL(gdk_pixbuf_apply_embedded_orientation)(stored);
  GdkPixbuf *frame = CALL(gdk_pixbuf_add_alpha)(upright, FALSE, 0, 0, 0);
  bool wants_more = frame && reader->reads(reader->context, CALL(gdk_pixbuf_read_pixels)(frame),
    CALL(gdk_pixbuf_get_width)(frame), CALL(gdk_pixbuf_get_height)(frame),
    CALL(gdk_pixbuf_get_option)(stored, "icc-profile"));
  g_clear_object(&upright);
  g_clear_object(&frame);
  return wants_more;
}

bool relief_read_frames(const char *type, const uint8_t *bytes, size_t count, relief_frame_reader reader, GError **error) {
  GdkPixbufLoader *loader = CALL(gdk_pixbuf_loader_new_with_type)(type, NULL);
  if (!loader) return false;
  g_signal_connect(loader, "size-prepared", G_CALLBACK(prepare), &reader);
  bool is_read = CALL(gdk_pixbuf_loader_write)(loader, bytes, count, error) && CALL(gdk_pixbuf_loader_close)(loader, error);
  GdkPixbufAnimation *animation = is_read ? CALL(gdk_pixbuf_loader_get_animation)(loader) : NULL;
  GTimeVal time = {0, 0};
  GdkPixbufAnimationIter *place = animation ? CALL(gdk_pixbuf_animation_get_iter)(animation, &time) : NULL;
  for (GdkPixbuf *frame; place && (frame = CALL(gdk_pixbuf_animation_iter_get_pixbuf)(place));) {
    if (!hand_over(frame, &reader) || CALL(gdk_pixbuf_animation_iter_on_currently_loading_frame)(place)) break;
    g_time_val_add(&time, 1000L * CALL(gdk_pixbuf_animation_iter_get_delay_time)(place));
    CALL(gdk_pixbuf_animation_iter_advance)(place, &time);
  }
  g_clear_object(&place);
  g_object_unref(loader);
  return true;
}
