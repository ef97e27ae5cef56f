/* PNG files, through libpng. Its simplified interface would change the gamma of some. */
#include "runner/images/image.h"

#include <png.h>
#include <zlib.h>

typedef struct Transfer {
    Arena *arena;
    Bytes input;
    size_t position;
    const char *problem;
} Transfer;

static void fail(png_structp png, const char *message) {
    Transfer *transfer = png_get_error_ptr(png);
    transfer->problem = arena_format(transfer->arena, "%s", message);
    png_longjmp(png, 1);
}

/* Warnings are about chunks that do not hold pixels. */
static void ignore(png_structp png, const char *message) {
    (void)png, (void)message;
}

static void read_bytes(png_structp png, uint8_t *bytes, size_t size) {
    Transfer *transfer = png_get_io_ptr(png);
    if (!bytes_get(transfer->input, transfer->position, bytes, size))
        png_error(png, "it ends too soon");
    transfer->position += size;
}

static void read_pixels(Arena *arena, png_structp png, png_infop info, Image *image) {
    png_read_info(png, info);
    png_set_expand(png);
    png_set_swap(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    image->width = png_get_image_width(png, info);
    image->height = png_get_image_height(png, info);
    image->layout = png_get_channels(png, info);
    image->type = png_get_bit_depth(png, info) == 16 ? NUMBER_I16 : NUMBER_I8;
    const char *problem = image_allocate(arena, image);
    if (problem)
        png_error(png, problem);
    for (int pass = 0; pass < passes; pass++)
        for (uint32_t y = 0; y < image->height; y++)
            png_read_row(png, image->samples + y * image_row_size(image), NULL);
    png_read_end(png, NULL);
}

static void try_reading(Transfer *transfer, png_structp png, png_infop info, Image *image) {
    if (!setjmp(png_jmpbuf(png)))
        read_pixels(transfer->arena, png, info, image);
}

const char *png_file_decode(Arena *arena, Bytes file, Image *image) {
    Transfer transfer = {arena, file};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &transfer, fail, ignore);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &transfer, read_bytes);
    try_reading(&transfer, png, info, image);
    png_destroy_read_struct(&png, &info, NULL);
    return transfer.problem;
}

static void write_bytes(png_structp png, uint8_t *bytes, size_t size) {
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static void write_pixels(png_structp png, png_infop info, const Image *image) {
    static const uint8_t color_types[] = {[PIXEL_GREY] = PNG_COLOR_TYPE_GRAY,
                                          [PIXEL_GREY_ALPHA] = PNG_COLOR_TYPE_GRAY_ALPHA,
                                          [PIXEL_RGB] = PNG_COLOR_TYPE_RGB,
                                          [PIXEL_RGBA] = PNG_COLOR_TYPE_RGBA};
    png_set_IHDR(png, info, image->width, image->height, (int)number_width(image->type),
                 color_types[image->layout], PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* The defaults take several times as long, for a file that is little smaller. */
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    png_set_swap(png);
    for (uint32_t y = 0; y < image->height; y++)
        png_write_row(png, image->samples + y * image_row_size(image));
    png_write_end(png, NULL);
}

static void try_writing(png_structp png, png_infop info, const Image *image) {
    if (!setjmp(png_jmpbuf(png)))
        write_pixels(png, info, image);
}

const char *png_file_encode(const Image *image, Buffer *file) {
    Transfer transfer = {file->arena};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &transfer, fail, ignore);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, write_bytes, NULL);
    try_writing(png, info, image);
    png_destroy_write_struct(&png, &info);
    return transfer.problem;
}
