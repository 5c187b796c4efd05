#include "relief_charset.h"

#include <resolv.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

const char *relief_charset_detect(const void *bytes, int32_t count) {
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open(&status);
  ucsdet_setText(detector, bytes, count, &status);
  const UCharsetMatch *match = ucsdet_detect(detector, &status);
  // ICU gives UTF-16 a confidence of 10 on no evidence at all.
  const char *name = match && ucsdet_getConfidence(match, &status) > 10 ? ucsdet_getName(match, &status) : "";
  ucsdet_close(detector);
  return strncmp(name, "UTF-", 4) == 0 ? name : "UTF-8";
}

int32_t relief_charset_decode(const char *charset, const void *bytes, int32_t count, void *result, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = ucnv_convert("UTF-8", charset, result, capacity, bytes, count, &status);
  return U_SUCCESS(status) ? length : 0;
}

int32_t relief_base64(const void *bytes, int32_t count, void *result, int32_t capacity) {
  return b64_ntop(bytes, (size_t)count, result, (size_t)capacity);
}
