// libpng reports errors with longjmp, which must not cross Swift's frames. These calls return false instead.
#include <stdbool.h>
#include <stdint.h>

typedef struct relief_png relief_png;

/// Takes its own copy of the descriptor and reads from the start of the file. Null on failure, with errno set.
relief_png *relief_png_open(int descriptor);
/// Reads up to the pixels, and fails unless the picture has this size.
bool relief_png_start(relief_png *reader, uint32_t width, uint32_t height, bool *is_interlaced);
/// Reads the next stored row as straight 0xAARRGGBB. An interlaced file gives the short rows of each pass in turn.
bool relief_png_read_row(relief_png *reader, uint32_t *row);
/// libpng's words for the last failure, or null if the file just ended early.
const char *relief_png_failure(relief_png *reader);
void relief_png_close(relief_png *reader);
