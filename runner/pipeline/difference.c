/* Draws where a texture differs from the expected one: from red to yellow as the difference grows,
 * over a dim, grey copy of the texture. */
#include "runner/pipeline/rule.h"

enum { BRIGHTEST = 255, BRIGHTEST_GREY = 96 };

static void draw_texel(const Rule *rule, const DataBuffer *expected, size_t texel, double greatest,
                       uint8_t *pixel) {
    uint32_t channels = rule->actual->format.texel.channels;
    double distance = -1, light = 0;
    for (size_t i = texel * channels; i < (texel + 1) * channels; i++) {
        Channel channel = value_channel(rule->actual, i), stored = channel_as_stored(channel);
        uint64_t code = buffer_value(rule->actual, i), wanted = buffer_value(expected, i);
        if (!rule_accepts(rule, channel, code, wanted))
            distance = fmax(distance, value_distance(channel, code, wanted));
        if (i - texel * channels < ALPHA)
            light = fmax(light, channel_decode(&stored, code));
    }
    if (distance < 0) {
        memset(pixel, (int)(fmin(light, 1) * BRIGHTEST_GREY), PIXEL_RGB);
    } else {
        pixel[0] = BRIGHTEST;
        pixel[1] = (uint8_t)(distance < greatest ? distance / greatest * BRIGHTEST : BRIGHTEST);
    }
}

void save_difference(Pipeline *p, const Rule *rule, const DataBuffer *expected, double greatest) {
    Image image = buffer_image(rule->actual, IMAGE_PNG);
    image.layout = PIXEL_RGB;
    image.type = NUMBER_I8;
    const char *problem = image_allocate(&p->scratch, &image);
    if (problem)
        NODE_FAIL(p->document, rule->node, "cannot draw the difference: %s", problem);
    for (size_t texel = 0; texel < buffer_texel_count(rule->actual); texel++)
        draw_texel(rule, expected, texel, greatest, image.samples + texel * PIXEL_RGB);
    save_image(p, &image, rule->node, rule->picture_path);
}
