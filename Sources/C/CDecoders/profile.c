#include <lcms2.h>

#include "relief_decoders.h"

void *relief_open_profile(const uint8_t *bytes, size_t count, bool is_cmyk) {
  cmsHPROFILE profile = cmsOpenProfileFromMem(bytes, (cmsUInt32Number)count);
  if (!profile) return NULL;
  // A grey pixel has its level in each of its first three bytes.
  cmsUInt32Number grey = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
  cmsUInt32Number input = is_cmyk ? TYPE_CMYK_8_REV : cmsGetColorSpace(profile) == cmsSigGrayData ? grey : TYPE_BGRA_8;
  cmsHPROFILE srgb = cmsCreate_sRGBProfile();
  cmsHTRANSFORM transform = cmsCreateTransform(profile, input, srgb, TYPE_BGRA_8, INTENT_PERCEPTUAL, 0);
  cmsCloseProfile(srgb);
  cmsCloseProfile(profile);
  return transform;
}

void relief_apply_profile(void *transform, uint32_t *pixels, uint32_t count) {
  cmsDoTransform(transform, pixels, pixels, count);
}

void relief_close_profile(void *transform) { cmsDeleteTransform(transform); }
