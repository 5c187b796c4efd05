#include "relief_icu.h"

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

const char *relief_icu_script(uint32_t scalar) {
  UErrorCode status = U_ZERO_ERROR;
  UScriptCode code = uscript_getScript((UChar32)scalar, &status);
  return code > USCRIPT_INHERITED && code != USCRIPT_UNKNOWN ? uscript_getShortName(code) : NULL;
}

bool relief_icu_joins_next(uint32_t scalar) {
  int32_t type = u_getIntPropertyValue((UChar32)scalar, UCHAR_JOINING_TYPE);
  return type == U_JT_DUAL_JOINING || type == U_JT_LEFT_JOINING || type == U_JT_JOIN_CAUSING;
}

void relief_icu_mark_breaks(const uint16_t *text, int32_t count, bool *may_start_line) {
  UErrorCode status = U_ZERO_ERROR;
  UBreakIterator *breaks = ubrk_open(UBRK_LINE, "", text, count, &status);
  if (!breaks) return;
  for (int32_t offset; (offset = ubrk_next(breaks)) > 0 && offset < count;) may_start_line[offset] = true;
  ubrk_close(breaks);
}

int32_t relief_icu_find_levels(const uint16_t *text, int32_t count, int32_t base, uint8_t *levels) {
  UErrorCode status = U_ZERO_ERROR;
  UBiDi *bidi = ubidi_open();
  ubidi_setPara(bidi, text, count, base < 0 ? UBIDI_DEFAULT_LTR : (UBiDiLevel)base, NULL, &status);
  for (int32_t index = 0; U_SUCCESS(status) && index < count; index++) levels[index] = ubidi_getLevelAt(bidi, index);
  int32_t level = U_SUCCESS(status) ? ubidi_getParaLevel(bidi) : -1;
  ubidi_close(bidi);
  return level;
}

void relief_icu_reorder(const uint8_t *levels, int32_t count, int32_t *order) {
  ubidi_reorderVisual(levels, count, order);
}
