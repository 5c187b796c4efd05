// librsvg and poppler, which are opened on first use. What these open is a GObject, which the caller releases.
#include <cairo/cairo.h>
#include <gio/gio.h>
#include <stdbool.h>

gpointer relief_open_svg(GBytes *text, GError **error);
/// False unless the document has a width and a height of its own.
bool relief_measure_svg(gpointer svg, double *width, double *height);
/// What holds the ink, in a viewport of that size.
cairo_rectangle_t relief_find_svg_ink(gpointer svg, double width, double height);
void relief_draw_svg(gpointer svg, cairo_t *context, double width, double height, GError **error);

/// The first page, whose size is in points.
gpointer relief_open_pdf(GBytes *bytes, double *width, double *height, GError **error);
char *relief_copy_pdf_text(gpointer page);
void relief_draw_pdf(gpointer page, cairo_t *context);
