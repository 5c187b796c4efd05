// libpng, libjpeg and Little CMS. The first two report errors with longjmp, which must not cross Swift's frames, so
// these calls return false instead.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <webp/decode.h>
#include <webp/demux.h>

/// A picture that is being decoded from memory, which must outlive it.
typedef struct relief_decoder {
  /// Set even if the rest of the header is damaged. Zero if they are unknown.
  uint32_t width, height;
  bool is_interlaced;
  /// Whether the rows hold inverted C, M, Y and K, from the lowest byte up.
  bool is_cmyk;
  /// The EXIF block, which a PNG may have only after its last row, and the ICC profile.
  const uint8_t *exif, *profile;
  size_t exif_count, profile_count;
  /// The library's words for what went wrong, or null.
  const char *failure;
  bool is_cut_off;
  /// Reads the next stored row as straight 0xAARRGGBB. An interlaced file gives the short rows of each pass in turn.
  bool (*read_row)(struct relief_decoder *, uint32_t * row);
  /// Reads what follows the last row. False if that is needed and damaged.
  bool (*finish)(struct relief_decoder *);
  void (*close)(struct relief_decoder *);
} relief_decoder;

/// Each reads only the header. Null if memory runs out.
relief_decoder *relief_open_png(const uint8_t *bytes, size_t count);
relief_decoder *relief_open_jpeg(const uint8_t *bytes, size_t count);

/// A Little CMS transform from an ICC profile to sRGB, or null if the profile is damaged or is for other pixels.
void *relief_open_profile(const uint8_t *bytes, size_t count, bool is_cmyk);
/// Converts a decoder's pixels in place, and leaves their highest bytes alone.
void relief_apply_profile(void *transform, uint32_t *pixels, uint32_t count);
void relief_close_profile(void *transform);
