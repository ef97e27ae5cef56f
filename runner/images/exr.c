/* OpenEXR files, through OpenEXRCore. Of a file, the finest level of the first part is read. */
#include "runner/images/image.h"

#include <openexr.h>
#include <string.h>

enum { NO_SAMPLE = -1, FASTEST_ZIP = 1 };

/* The names of a pixel's samples. */
static const char *const sample_names[] = {
    [PIXEL_GREY] = "Y", [PIXEL_GREY_ALPHA] = "YA", [PIXEL_RGB] = "RGB", [PIXEL_RGBA] = "RGBA"};

typedef struct Transfer {
    Arena *arena;
    Bytes input;
    Buffer *output;
    const char *problem, *last_message;
    exr_context_t context;
    Image image;
} Transfer;

static void keep_message(exr_const_context_t context, exr_result_t code, const char *message) {
    void *user_data = NULL;
    (void)code;
    if (context && exr_get_user_data(context, &user_data) == EXR_ERR_SUCCESS && user_data) {
        Transfer *transfer = user_data;
        transfer->last_message = arena_format(transfer->arena, "%s", message);
    }
}

static bool succeeds(Transfer *transfer, exr_result_t result) {
    if (result != EXR_ERR_SUCCESS && !transfer->problem)
        transfer->problem = transfer->last_message ?: exr_get_default_error_message(result);
    return !transfer->problem;
}

static exr_pixel_type_t pixel_type(NumberType type) {
    return type == NUMBER_F16   ? EXR_PIXEL_HALF
           : type == NUMBER_F32 ? EXR_PIXEL_FLOAT
                                : EXR_PIXEL_UINT;
}

static int sample_index(PixelLayout layout, const char *name) {
    const char *letter = *name && !name[1] ? strchr(sample_names[layout], *name) : NULL;
    return letter ? (int)(letter - sample_names[layout]) : NO_SAMPLE;
}

/* Tells the library where a chunk's channels lie in the image. A lone channel may have any name. */
static void place_channels(const Image *image, exr_coding_channel_info_t *channels, int count,
                           size_t x, size_t y) {
    uint8_t *pixel = image->samples + y * image_row_size(image) + x * image_pixel_size(image);
    for (exr_coding_channel_info_t *channel = channels; channel < channels + count; channel++) {
        int index = count == 1 ? 0 : sample_index(image->layout, channel->channel_name);
        channel->decode_to_ptr =
            index == NO_SAMPLE ? NULL : pixel + (size_t)index * number_size(image->type);
        channel->user_data_type = pixel_type(image->type);
        channel->user_bytes_per_element = (int16_t)number_size(image->type);
        channel->user_pixel_stride = (int32_t)image_pixel_size(image);
        channel->user_line_stride = (int32_t)image_row_size(image);
    }
}

static int64_t input_size(exr_const_context_t context, void *transfer) {
    (void)context;
    return (int64_t)((Transfer *)transfer)->input.size;
}

static int64_t read_bytes(exr_const_context_t context, void *transfer, void *bytes, uint64_t size,
                          uint64_t offset, exr_stream_error_func_ptr_t report) {
    (void)context, (void)report;
    Bytes input = ((Transfer *)transfer)->input;
    uint64_t rest = offset < input.size ? input.size - offset : 0;
    size = size < rest ? size : rest;
    return size && bytes_get(input, offset, bytes, size) ? (int64_t)size : 0;
}

static bool has_channel(const exr_attr_chlist_t *list, PixelLayout layout) {
    for (int i = 0; i < list->num_channels; i++)
        if (sample_index(layout, list->entries[i].name.str) != NO_SAMPLE)
            return true;
    return false;
}

static bool has_alpha(const exr_attr_chlist_t *list) {
    for (int i = 0; i < list->num_channels; i++)
        if (strcmp(list->entries[i].name.str, "A") == 0)
            return true;
    return false;
}

/* Channels of unlike types are all read as floats. */
static const char *choose_samples(Image *image, const exr_attr_chlist_t *list) {
    static const NumberType types[] = {[EXR_PIXEL_UINT] = NUMBER_I32,
                                       [EXR_PIXEL_HALF] = NUMBER_F16,
                                       [EXR_PIXEL_FLOAT] = NUMBER_F32};
    bool is_alone = list->num_channels == 1, has_type = false;
    image->layout = !is_alone && has_channel(list, PIXEL_RGB) ? PIXEL_RGB : PIXEL_GREY;
    if (!is_alone && !has_channel(list, image->layout))
        return "it has none of the channels R, G, B and Y";
    image->layout += !is_alone && has_alpha(list);
    for (int i = 0; i < list->num_channels; i++) {
        const exr_attr_chlist_entry_t *channel = &list->entries[i];
        if (channel->x_sampling != 1 || channel->y_sampling != 1)
            return "it has a channel with fewer samples than pixels";
        if (!is_alone && sample_index(image->layout, channel->name.str) == NO_SAMPLE)
            continue;
        NumberType type = types[channel->pixel_type % COUNT_OF(types)];
        image->type = has_type && type != image->type ? NUMBER_F32 : type;
        has_type = true;
    }
    return NULL;
}

static void decode_chunk(Transfer *transfer, const exr_chunk_info_t *chunk, uint32_t x,
                         uint32_t y) {
    exr_context_t context = transfer->context;
    exr_decode_pipeline_t decoder = EXR_DECODE_PIPELINE_INITIALIZER;
    if (succeeds(transfer, exr_decoding_initialize(context, 0, chunk, &decoder))) {
        place_channels(&transfer->image, decoder.channels, decoder.channel_count, x, y);
        if (succeeds(transfer, exr_decoding_choose_default_routines(context, 0, &decoder)))
            succeeds(transfer, exr_decoding_run(context, 0, &decoder));
    }
    exr_decoding_destroy(context, &decoder);
}

static void decode_lines(Transfer *transfer, int32_t top) {
    exr_chunk_info_t chunk;
    for (uint32_t y = 0; y < transfer->image.height; y += chunk.height) {
        if (!succeeds(transfer,
                      exr_read_scanline_chunk_info(transfer->context, 0, top + (int)y, &chunk)))
            return;
        decode_chunk(transfer, &chunk, 0, y);
    }
}

static void decode_tiles(Transfer *transfer) {
    int32_t width, height;
    exr_chunk_info_t chunk;
    if (!succeeds(transfer, exr_get_tile_sizes(transfer->context, 0, 0, 0, &width, &height)))
        return;
    for (uint32_t y = 0; y < transfer->image.height; y += height) {
        for (uint32_t x = 0; x < transfer->image.width; x += width) {
            if (!succeeds(transfer, exr_read_tile_chunk_info(transfer->context, 0, (int)x / width,
                                                             (int)y / height, 0, 0, &chunk)))
                return;
            decode_chunk(transfer, &chunk, x, y);
        }
    }
}

static bool has_only_halves(const exr_attr_chlist_t *list) {
    for (int i = 0; i < list->num_channels; i++)
        if (list->entries[i].pixel_type != EXR_PIXEL_HALF)
            return false;
    return true;
}

/* OpenEXRCore 3.1 lacks DWA, and gives wrong values for B44's channels of 32 bits. */
static const char *check_storage(exr_storage_t storage, exr_compression_t compression,
                                 const exr_attr_chlist_t *channels) {
    bool is_b44 = compression == EXR_COMPRESSION_B44 || compression == EXR_COMPRESSION_B44A;
    if (storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED)
        return "it is a deep image";
    if (compression == EXR_COMPRESSION_DWAA || compression == EXR_COMPRESSION_DWAB)
        return "it is compressed with DWA; save it with ZIP or PIZ";
    if (is_b44 && !has_only_halves(channels))
        return "it is compressed with B44, but has channels of 32 bits; save it with ZIP or PIZ";
    return NULL;
}

static void decode_part(Transfer *transfer) {
    exr_context_t context = transfer->context;
    Image *image = &transfer->image;
    exr_storage_t storage;
    exr_compression_t compression;
    exr_attr_box2i_t window;
    const exr_attr_chlist_t *channels;
    if (!succeeds(transfer, exr_get_storage(context, 0, &storage)) ||
        !succeeds(transfer, exr_get_compression(context, 0, &compression)) ||
        !succeeds(transfer, exr_get_data_window(context, 0, &window)) ||
        !succeeds(transfer, exr_get_channels(context, 0, &channels)))
        return;
    image->width = (uint32_t)window.max.x - window.min.x + 1;
    image->height = (uint32_t)window.max.y - window.min.y + 1;
    transfer->problem = check_storage(storage, compression, channels)
                            ?: choose_samples(image, channels)
                                   ?: image_allocate(transfer->arena, image);
    if (transfer->problem)
        return;
    if (storage == EXR_STORAGE_TILED)
        decode_tiles(transfer);
    else
        decode_lines(transfer, window.min.y);
}

static exr_context_initializer_t initializer(Transfer *transfer) {
    exr_context_initializer_t settings = EXR_DEFAULT_CONTEXT_INITIALIZER;
    settings.error_handler_fn = keep_message;
    settings.user_data = transfer;
    return settings;
}

const char *exr_file_decode(Arena *arena, Bytes file, Image *image) {
    Transfer transfer = {arena, file, .image = *image};
    exr_context_initializer_t settings = initializer(&transfer);
    settings.read_fn = read_bytes;
    settings.size_fn = input_size;
    if (succeeds(&transfer, exr_start_read(&transfer.context, "image", &settings)))
        decode_part(&transfer);
    exr_finish(&transfer.context);
    *image = transfer.image;
    return transfer.problem;
}

/* The table of chunks is written last, near the start. */
static int64_t write_bytes(exr_const_context_t context, void *transfer, const void *bytes,
                           uint64_t size, uint64_t offset, exr_stream_error_func_ptr_t report) {
    (void)context, (void)report;
    Buffer *output = ((Transfer *)transfer)->output;
    if (offset + size > output->size)
        buffer_extend(output, offset + size - output->size);
    memcpy(output->data + offset, bytes, size);
    return (int64_t)size;
}

static bool encode_header(Transfer *transfer) {
    exr_context_t context = transfer->context;
    const Image *image = &transfer->image;
    succeeds(transfer, exr_add_part(context, NULL, EXR_STORAGE_SCANLINE, &(int){0}));
    succeeds(transfer, exr_initialize_required_attr_simple(
                           context, 0, (int)image->width, (int)image->height, EXR_COMPRESSION_ZIP));
    for (const char *name = sample_names[image->layout]; *name; name++)
        succeeds(transfer, exr_add_channel(context, 0, (char[]){*name, 0}, pixel_type(image->type),
                                           EXR_PERCEPTUALLY_LOGARITHMIC, 1, 1));
    return succeeds(transfer, exr_write_header(context));
}

static void encode_chunk(Transfer *transfer, const exr_chunk_info_t *chunk, uint32_t y) {
    exr_context_t context = transfer->context;
    exr_encode_pipeline_t encoder = EXR_ENCODE_PIPELINE_INITIALIZER;
    if (succeeds(transfer, exr_encoding_initialize(context, 0, chunk, &encoder))) {
        place_channels(&transfer->image, encoder.channels, encoder.channel_count, 0, y);
        if (succeeds(transfer, exr_encoding_choose_default_routines(context, 0, &encoder)))
            succeeds(transfer, exr_encoding_run(context, 0, &encoder));
    }
    exr_encoding_destroy(context, &encoder);
}

static void encode_lines(Transfer *transfer) {
    exr_chunk_info_t chunk;
    for (uint32_t y = 0; y < transfer->image.height; y += chunk.height) {
        if (!succeeds(transfer,
                      exr_write_scanline_chunk_info(transfer->context, 0, (int)y, &chunk)))
            return;
        encode_chunk(transfer, &chunk, y);
    }
}

const char *exr_file_encode(const Image *image, Buffer *file) {
    Transfer transfer = {file->arena, .output = file, .image = *image};
    exr_context_initializer_t settings = initializer(&transfer);
    settings.write_fn = write_bytes;
    settings.zip_level = FASTEST_ZIP;
    if (succeeds(&transfer,
                 exr_start_write(&transfer.context, "image", EXR_WRITE_FILE_DIRECTLY, &settings)) &&
        encode_header(&transfer))
        encode_lines(&transfer);
    succeeds(&transfer, exr_finish(&transfer.context));
    return transfer.problem;
}
