#include <librsvg/rsvg.h>

#include "optional.h"
#include "relief_drawings.h"

#define LIBRARY "librsvg-2.so.2"

gpointer relief_open_svg(GBytes *text, GError **error) {
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(text);
  // Without a base file, librsvg follows no link but `data:`.
  RsvgHandle *svg = CALL(rsvg_handle_new_from_stream_sync)(stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED, NULL, error);
  if (svg) CALL(rsvg_handle_set_dpi)(svg, 96);
  return svg;
}

bool relief_measure_svg(gpointer svg, double *width, double *height) {
  return CALL(rsvg_handle_get_intrinsic_size_in_pixels)(svg, width, height);
}

cairo_rectangle_t relief_find_svg_ink(gpointer svg, double width, double height) {
  RsvgRectangle viewport = {0, 0, width, height}, ink = viewport;
  CALL(rsvg_handle_get_geometry_for_layer)(svg, NULL, &viewport, &ink, NULL, NULL);
  return (cairo_rectangle_t){ink.x, ink.y, ink.width, ink.height};
}

void relief_draw_svg(gpointer svg, cairo_t *context, double width, double height, GError **error) {
  CALL(rsvg_handle_render_document)(svg, context, &(RsvgRectangle){0, 0, width, height}, error);
}
