// libpng and libjpeg report errors with longjmp, which must not cross Swift's frames. These calls return false instead.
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
  const uint8_t *exif;
  size_t exif_count;
  /// The library's words for what went wrong, or null.
  const char *failure;
  bool is_cut_off;
  /// Reads the next stored row as straight 0xAARRGGBB. An interlaced file gives the short rows of each pass in turn.
  bool (*read_row)(struct relief_decoder *, uint32_t * row);
  void (*close)(struct relief_decoder *);
} relief_decoder;

/// Each reads only the header. Null if memory runs out.
relief_decoder *relief_open_png(const uint8_t *bytes, size_t count);
relief_decoder *relief_open_jpeg(const uint8_t *bytes, size_t count);
