/* Image files, to and from memory. Samples are taken as they are stored, with no change of gamma or
 * colour space. A function that can fail returns NULL, or what is wrong. */
#pragma once

#include "runner/numbers.h"
#include "support/buffer.h"

typedef enum { IMAGE_NONE, IMAGE_PNG, IMAGE_EXR } ImageKind;

/* Each has its number of samples for a value. */
typedef enum { PIXEL_GREY = 1, PIXEL_GREY_ALPHA, PIXEL_RGB, PIXEL_RGBA } PixelLayout;

typedef struct Image {
    ImageKind kind;
    uint32_t width, height;
    PixelLayout layout;
    NumberType type;  /* I8 or I16 in a PNG; F16, F32 or I32 in an OpenEXR file */
    uint8_t *samples; /* row by row from the top */
} Image;

/* From the extension, in either case. */
ImageKind image_kind(const char *path);
/* Whether the extension is that of another kind of image, which would be misread as bytes. */
bool image_is_foreign(const char *path);
const char *image_decode(Arena *arena, ImageKind kind, Bytes file, Image *image);
const char *image_encode(const Image *image, Buffer *file);

/* Gives it samples, which are zero. */
const char *image_allocate(Arena *arena, Image *image);

static inline size_t image_pixel_size(const Image *image) {
    return (size_t)image->layout * number_size(image->type);
}

static inline size_t image_row_size(const Image *image) {
    return image->width * image_pixel_size(image);
}

const char *png_file_decode(Arena *arena, Bytes file, Image *image);
const char *png_file_encode(const Image *image, Buffer *file);
const char *exr_file_decode(Arena *arena, Bytes file, Image *image);
const char *exr_file_encode(const Image *image, Buffer *file);
