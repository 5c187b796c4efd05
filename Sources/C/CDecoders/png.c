#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "relief_decoders.h"

typedef struct {
  relief_decoder base;
  const uint8_t *next, *end;
  png_structp png;
  png_infop info;
  char message[200];
} png_decoder;

static void fail(png_structp png, png_const_charp message) {
  png_decoder *self = png_get_error_ptr(png);
  self->base.failure = strncpy(self->message, message, sizeof self->message - 1);
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) {}

static void supply(png_structp png, png_bytep bytes, size_t count) {
  png_decoder *self = png_get_io_ptr(png);
  self->base.is_cut_off = count > (size_t)(self->end - self->next);
  if (self->base.is_cut_off) png_error(png, "it is cut off");
  memcpy(bytes, self->next, count);
  self->next += count;
}

static bool read_row(relief_decoder *base, uint32_t *row) {
  png_structp png = ((png_decoder *)base)->png;
  if (setjmp(png_jmpbuf(png))) return false;
  png_read_row(png, (png_bytep)row, NULL);
  return true;
}

/// The pixels are whole by now, so nothing that is wrong after them matters.
static bool finish(relief_decoder *base) {
  png_decoder *self = (png_decoder *)base;
  if (!setjmp(png_jmpbuf(self->png))) png_read_end(self->png, self->info);
  png_uint_32 count = 0;
  png_get_eXIf_1(self->png, self->info, &count, (png_bytep *)&base->exif);
  base->exif_count = count;
  return true;
}

static void destroy(relief_decoder *base) {
  png_decoder *self = (png_decoder *)base;
  png_destroy_read_struct(&self->png, &self->info, NULL);
  free(self);
}

relief_decoder *relief_open_png(const uint8_t *bytes, size_t count) {
  png_decoder *self = malloc(sizeof *self);
  if (!self) return NULL;
  *self = (png_decoder){.base = {.read_row = read_row, .finish = finish, .close = destroy}};
  self->next = bytes;
  self->end = bytes + count;
  png_structp png = self->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, self, fail, ignore);
  self->info = png_create_info_struct(png);
  if (!self->info) {
    destroy(&self->base);
    return NULL;
  }
  if (!setjmp(png_jmpbuf(png))) {
    png_set_read_fn(png, self, supply);
    // Of the optional chunks, only these and tRNS are read: gAMA is too often wrong, and no text is inflated.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "iCCP\0eXIf", 2);
    png_read_info(png, self->info);
    png_charp name;
    png_uint_32 profile_count = 0;
    png_get_iCCP(png, self->info, &name, &(int){0}, (png_bytep *)&self->base.profile, &profile_count);
    self->base.profile_count = profile_count;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_set_bgr(png);
    png_read_update_info(png, self->info);
  }
  self->base.width = png_get_image_width(png, self->info);
  self->base.height = png_get_image_height(png, self->info);
  self->base.is_interlaced = png_get_interlace_type(png, self->info) != PNG_INTERLACE_NONE;
  return &self->base;
}
