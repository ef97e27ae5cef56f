/* Loads and saves a pipeline's buffers: as images where the extension says so, and else as bytes.
 */
#include "runner/pipeline/pipeline.h"

#include "support/system.h"

void check_file_kind(Pipeline *p, const DataBuffer *buffer, Node node, const char *path) {
    if (image_kind(path) && !buffer_is_picture(buffer))
        NODE_FAIL(
            p->document, node,
            "to be an image, '%s' needs a Size such as [64, 64], up to 4 channels of up to 32 "
            "bits, and no ArraySize",
            buffer->name);
}

static void load_image(Pipeline *p, DataBuffer *buffer, Node node, const char *path, Bytes file) {
    Image image;
    const char *problem = image_decode(&p->scratch, image_kind(path), file, &image);
    if (problem)
        NODE_FAIL(p->document, node, "'%s' is not a usable %s image: %s", path,
                  image.kind == IMAGE_PNG ? "PNG" : "OpenEXR", problem);
    if (!buffer->format.name)
        buffer->format = find_dxgi_format(p, image_format(&image));
    if (!buffer->levels) {
        memcpy(buffer->extent, (uint32_t[]){image.width, image.height, 1}, sizeof buffer->extent);
        buffer->levels = 1;
    }
    Image wanted = buffer_image(buffer, image.kind);
    if (image.width != wanted.width || image.height != wanted.height)
        NODE_FAIL(p->document, node, "'%s' has %u by %u pixels, but '%s' needs %u by %u", path,
                  image.width, image.height, buffer->name, wanted.width, wanted.height);
    if (!buffer->data)
        allocate_texture(p, buffer, node);
    check_file_kind(p, buffer, node, path);
    image_to_buffer(&image, buffer);
}

static void load_bytes(Pipeline *p, DataBuffer *buffer, Node node, Bytes file) {
    uint64_t unit = buffer->data ? 1 : buffer_item_size(buffer);
    if (file.size % buffer->array_size || file.size / buffer->array_size % unit)
        NODE_FAIL(p->document, node, "its %zu bytes are no whole number of the items of '%s'",
                  file.size, buffer->name);
    allocate_data(p, buffer, node, file.size / buffer->array_size);
    memcpy(buffer->data, file.data, file.size);
}

void load_buffer(Pipeline *p, DataBuffer *buffer, Node node, const char *path) {
    Bytes file;
    int error = system_read_file(&p->scratch, path, &file, NULL);
    if (error)
        NODE_FAIL(p->document, node, "cannot read '%s': %s", path, system_error_text(error));
    if (image_kind(path))
        load_image(p, buffer, node, path, file);
    else
        load_bytes(p, buffer, node, file);
    arena_free(&p->scratch);
}

static void check_written(Pipeline *p, Node node, const char *path, const char *problem) {
    if (problem)
        NODE_FAIL(p->document, node, "cannot write '%s': %s", path, problem);
}

static void save_bytes(Pipeline *p, Bytes bytes, Node node, const char *path) {
    int error = p->options.output_folder
                    ? system_write_file(&p->scratch, path, bytes, WRITE_START_TO_DISK)
                    : 0;
    check_written(p, node, path, error ? system_error_text(error) : NULL);
    arena_free(&p->scratch);
}

void save_image(Pipeline *p, const Image *image, Node node, const char *path) {
    Buffer file = {&p->scratch};
    check_written(p, node, path, image_encode(image, &file));
    save_bytes(p, buffer_bytes(&file), node, path);
}

void save_buffer(Pipeline *p, const DataBuffer *buffer, Node node, const char *path) {
    if (!image_kind(path)) {
        save_bytes(p, (Bytes){buffer->data, buffer->element_size * buffer->array_size}, node, path);
        return;
    }
    Image image = buffer_image(buffer, image_kind(path));
    check_written(p, node, path, image_allocate(&p->scratch, &image));
    buffer_to_image(buffer, &image);
    save_image(p, &image, node, path);
}
