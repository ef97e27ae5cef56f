/* What the kinds of image file share. */
#include "runner/images/image.h"

#include <string.h>
#include <strings.h>

enum { MAX_IMAGE_SIZE = 1 << 30 };

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

ImageKind image_kind(const char *path) {
    return has_extension(path, "png")   ? IMAGE_PNG
           : has_extension(path, "exr") ? IMAGE_EXR
                                        : IMAGE_NONE;
}

bool image_is_foreign(const char *path) {
    static const char extensions[][5] = {"bmp", "dds", "gif", "hdr", "jpeg", "jpg",  "ktx", "ktx2",
                                         "pfm", "pgm", "ppm", "tga", "tif",  "tiff", "webp"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (has_extension(path, extensions[i]))
            return true;
    return false;
}

const char *image_allocate(Arena *arena, Image *image) {
    if (!image->width || !image->height)
        return "it has no pixels";
    if (image_row_size(image) > MAX_IMAGE_SIZE / image->height)
        return arena_format(arena, "its %u by %u pixels take more than %d bytes", image->width,
                            image->height, MAX_IMAGE_SIZE);
    image->samples = arena_alloc(arena, image_row_size(image) * image->height);
    return NULL;
}

const char *image_decode(Arena *arena, ImageKind kind, Bytes file, Image *image) {
    *image = (Image){kind};
    return (kind == IMAGE_PNG ? png_file_decode : exr_file_decode)(arena, file, image);
}

const char *image_encode(const Image *image, Buffer *file) {
    return (image->kind == IMAGE_PNG ? png_file_encode : exr_file_encode)(image, file);
}
