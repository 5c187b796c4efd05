#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// These two need stdio.h first.
#include <jpeglib.h>
#include <jerror.h>

#include "relief_decoders.h"

typedef struct {
  relief_decoder base;
  struct jpeg_decompress_struct jpeg;
  struct jpeg_error_mgr errors;
  jmp_buf escape;
  char message[JMSG_LENGTH_MAX];
} jpeg_decoder;

static void fail(j_common_ptr jpeg) {
  jpeg_decoder *self = jpeg->client_data;
  jpeg->err->format_message(jpeg, self->message);
  self->base.failure = self->message;
  self->base.is_cut_off = jpeg->err->msg_code == JWRN_JPEG_EOF;
  longjmp(self->escape, 1);
}

/// libjpeg would pad a file that is cut off with grey.
static void warn(j_common_ptr jpeg, int level) {
  if (jpeg->err->msg_code == JWRN_JPEG_EOF) fail(jpeg);
}

static bool read_row(relief_decoder *base, uint32_t *row) {
  jpeg_decoder *self = (jpeg_decoder *)base;
  if (setjmp(self->escape)) return false;
  if (self->jpeg.output_scanline == 0) jpeg_start_decompress(&self->jpeg);
  jpeg_read_scanlines(&self->jpeg, (JSAMPARRAY)&row, 1);
  return true;
}

static bool finish(relief_decoder *base) {
  jpeg_decoder *self = (jpeg_decoder *)base;
  if (setjmp(self->escape)) return false;
  // Unlike jpeg_finish_decompress, this keeps the saved markers.
  while (!jpeg_input_complete(&self->jpeg)) jpeg_consume_input(&self->jpeg);
  return true;
}

static void destroy(relief_decoder *base) {
  jpeg_destroy_decompress(&((jpeg_decoder *)base)->jpeg);
  free((void *)base->profile);
  free(base);
}

relief_decoder *relief_open_jpeg(const uint8_t *bytes, size_t count) {
  jpeg_decoder *self = malloc(sizeof *self);
  if (!self) return NULL;
  *self = (jpeg_decoder){.base = {.read_row = read_row, .finish = finish, .close = destroy}};
  j_decompress_ptr jpeg = &self->jpeg;
  jpeg->client_data = self;
  jpeg->err = jpeg_std_error(&self->errors);
  self->errors.error_exit = fail;
  self->errors.emit_message = warn;
  if (!setjmp(self->escape)) {
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, bytes, count);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    unsigned int profile_count = 0;
    jpeg_read_icc_profile(jpeg, (JOCTET **)&self->base.profile, &profile_count);
    self->base.profile_count = profile_count;
    self->base.is_cmyk = jpeg->out_color_space == JCS_CMYK;
    if (!self->base.is_cmyk) jpeg->out_color_space = JCS_EXT_BGRA;
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker && !self->base.exif; marker = marker->next) {
      if (marker->data_length < 6 || memcmp(marker->data, "Exif", 4) != 0) continue;
      self->base.exif = marker->data;
      self->base.exif_count = marker->data_length;
    }
  }
  self->base.width = jpeg->image_width;
  self->base.height = jpeg->image_height;
  return &self->base;
}
