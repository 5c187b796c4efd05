// ICU's charset detector and converters. Its types stay out of this header, as they clash with Foundation's.
#include <stdint.h>

/// The Unicode encoding that ICU finds in these bytes, or else "UTF-8". The string is never freed.
const char *relief_charset_detect(const void *bytes, int32_t count);
/// Writes the text as UTF-8, with U+FFFD for whatever is malformed. Gives its length.
int32_t relief_charset_decode(const char *charset, const void *bytes, int32_t count, void *result, int32_t capacity);

/// Writes the bytes in base64 and then a NUL, by the C library's encoder. Gives the length of the text.
int32_t relief_base64(const void *bytes, int32_t count, void *result, int32_t capacity);
