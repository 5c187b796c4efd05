#include <poppler.h>

#include "optional.h"
#include "relief_drawings.h"

#define LIBRARY "libpoppler-glib.so.8"

gpointer relief_open_pdf(GBytes *bytes, double *width, double *height, GError **error) {
  PopplerDocument *document = CALL(poppler_document_new_from_bytes)(bytes, NULL, error);
  if (!document) return NULL;
  PopplerPage *page = CALL(poppler_document_get_page)(document, 0);
  g_object_unref(document);
  if (page) CALL(poppler_page_get_size)(page, width, height);
  return page;
}

char *relief_copy_pdf_text(gpointer page) { return CALL(poppler_page_get_text)(page); }

void relief_draw_pdf(gpointer page, cairo_t *context) { CALL(poppler_page_render)(page, context); }
