#include <harfbuzz/hb-ft.h>
#include FT_TRUETYPE_TABLES_H
#include FT_MULTIPLE_MASTERS_H
#include <fontconfig/fontconfig.h>
// This needs fontconfig.h first.
#include <fontconfig/fcfreetype.h>

#if !HB_VERSION_ATLEAST(7, 0, 0)
static inline void hb_font_draw_glyph(hb_font_t *font, hb_codepoint_t glyph, hb_draw_funcs_t *pen, void *data) {
  hb_font_get_glyph_shape(font, glyph, pen, data);
}
#endif
