#include "relief_png.h"

#include <fcntl.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct relief_png {
  FILE *file;
  png_structp png;
  png_infop info;
  char failure[200];
};

static void fail(png_structp png, png_const_charp message) {
  relief_png *reader = png_get_error_ptr(png);
  snprintf(reader->failure, sizeof reader->failure, "%s", message);
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) {}

relief_png *relief_png_open(int descriptor) {
  relief_png *reader = calloc(1, sizeof *reader);
  if (!reader) return NULL;
  int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  if (copy >= 0 && !(reader->file = fdopen(copy, "rb"))) close(copy);
  reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, fail, ignore);
  reader->info = png_create_info_struct(reader->png);
  if (reader->file && reader->info) return reader;
  relief_png_close(reader);
  return NULL;
}

bool relief_png_start(relief_png *reader, uint32_t width, uint32_t height, bool *is_interlaced) {
  png_structp png = reader->png;
  if (setjmp(png_jmpbuf(png))) return false;
  rewind(reader->file);
  png_init_io(png, reader->file);
  // Skips every optional chunk but tRNS: samples count as sRGB whatever gAMA says, and no text is inflated.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info(png, reader->info);
  if (png_get_image_width(png, reader->info) != width || png_get_image_height(png, reader->info) != height) {
    png_error(png, "it changed while it was being read");
  }
  *is_interlaced = png_get_interlace_type(png, reader->info) != PNG_INTERLACE_NONE;
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
  png_set_bgr(png);
  png_read_update_info(png, reader->info);
  return true;
}

bool relief_png_read_row(relief_png *reader, uint32_t *row) {
  if (setjmp(png_jmpbuf(reader->png))) return false;
  png_read_row(reader->png, (png_bytep)row, NULL);
  return true;
}

const char *relief_png_failure(relief_png *reader) { return feof(reader->file) ? NULL : reader->failure; }

void relief_png_close(relief_png *reader) {
  png_destroy_read_struct(&reader->png, &reader->info, NULL);
  if (reader->file) fclose(reader->file);
  free(reader);
}
