/* Reads a pass's Draw, which gives a vertex or pixel shader its inputs and takes its outputs.
 * Each of its buffers is a grid with a texel for each point, and a vertex shader's has one row.
 */
#include "runner/pipeline/pipeline.h"

#include <ctype.h>
#include <stdlib.h>

enum { MAX_POINTS_IN_ROW = 1 << 20, TRIANGLE_VERTICES = 3, SNAPS_IN_PIXEL = 16 };
enum { MOST_INDEX_DIGITS = 9 };

typedef struct Grid {
    Resource *layers; /* one for each vertex of the triangle, or one for all */
    uint32_t layer_count;
} Grid;

typedef struct Drawing {
    Pipeline *pipeline;
    Node node;
    bool has_pixels;
    uint32_t width, height;
    BytesMap inputs, outputs; /* Grid, by the key of a semantic */
    const Grid *covered;
} Drawing;

static const Grid **grid_slot(Drawing *drawing, BytesMap *grids, const Semantic *semantic) {
    return (const Grid **)bytes_map_slot(drawing->pipeline->arena, grids, &semantic->key,
                                         sizeof semantic->key);
}

static uint64_t point_offset(const Resource *layer, Point point) {
    return texel_offset(layer, (TextureForm){2}, (Texel){{point.x, point.y}});
}

static uint64_t load_at(Resource *layer, Point point, uint32_t column, NumberType type) {
    return texel_load(layer, point_offset(layer, point), column, type);
}

static Presence find_presence(void *context, Point point) {
    const Drawing *drawing = context;
    if (point.x >= drawing->width || point.y >= drawing->height)
        return POINT_ABSENT;
    bool helps = drawing->covered && !load_at(drawing->covered->layers, point, 0, NUMBER_I32);
    return helps ? POINT_HELPER : POINT_COVERED;
}

/* As for one instance of a front face, drawn to a target with one sample. */
static uint64_t default_input(Drawing *drawing, const Access *input) {
    const Semantic *semantic = input->semantic;
    if (tells_point(semantic, input->column))
        return point_value(input);
    switch (semantic->system_value) {
    case SV_POSITION: return number_from_double(input->type, input->column == ROW_COMPONENTS - 1);
    case SV_IS_FRONT_FACE: return true;
    case SV_COVERAGE:
    case SV_INNER_COVERAGE: return find_presence(drawing, input->point) == POINT_COVERED;
    case SV_NONE: break;
    default: return 0;
    }
    if (dx_op_uses_signature(input->op))
        NODE_FAIL(drawing->pipeline->document, drawing->node,
                  "the shader reads %s%u, which is not among the Inputs", semantic->name,
                  semantic->index);
    return input->op == DX_RENDER_TARGET_GET_SAMPLE_COUNT;
}

static double float_at(Resource *layer, uint32_t x, uint32_t y, const Access *input) {
    return number_to_double(input->type, load_at(layer, (Point){x, y}, input->column, input->type));
}

/* Away from a pixel's centre, an input changes as it does across the quad. */
static uint64_t snapped_input(Resource *layer, const Access *input) {
    uint32_t x = input->point.x, y = input->point.y;
    double across = float_at(layer, x | 1, y, input) - float_at(layer, x & ~1u, y, input);
    double down = float_at(layer, x, y | 1, input) - float_at(layer, x, y & ~1u, input);
    double change = (across * input->where[0] + down * input->where[1]) / SNAPS_IN_PIXEL;
    return number_from_double(input->type, float_at(layer, x, y, input) + change);
}

static uint64_t read_input(void *context, const Access *input) {
    Drawing *drawing = context;
    const Grid *grid = *grid_slot(drawing, &drawing->inputs, input->semantic);
    if (!grid)
        return default_input(drawing, input);
    if (input->op == DX_EVAL_SNAPPED && input->semantic->interpolation > INTERPOLATION_CONSTANT)
        return snapped_input(grid->layers, input);
    uint32_t vertex = input->op == DX_ATTRIBUTE_AT_VERTEX ? input->where[0] : 0;
    return load_at(&grid->layers[vertex % grid->layer_count], input->point, input->column,
                   input->type);
}

static void store_at(const Grid *grid, const Access *output, uint64_t bits) {
    if (grid)
        texel_store(grid->layers, point_offset(grid->layers, output->point), output->column,
                    output->type, bits);
}

static void write_output(void *context, const Access *output, uint64_t bits) {
    Drawing *drawing = context;
    store_at(*grid_slot(drawing, &drawing->outputs, output->semantic), output, bits);
}

static void uncover(void *context, Point point) {
    const Drawing *drawing = context;
    store_at(drawing->covered, &(Access){point, .type = NUMBER_I32}, 0);
}

static const Grid *read_grid(Drawing *drawing, Node name) {
    Pipeline *p = drawing->pipeline;
    const DataBuffer *buffer = find_buffer(p, name);
    size_t values = buffer_value_count(buffer) / buffer->array_size;
    size_t points = (size_t)drawing->width * drawing->height;
    if (values % points || values / points != buffer->format.texel.channels)
        NODE_FAIL(p->document, name, "'%s' has %zu values, but needs its %u Channels for %zu %s",
                  buffer->name, values, buffer->format.texel.channels, points,
                  drawing->has_pixels ? "pixels" : "vertices");
    if (buffer->array_size != 1 && buffer->array_size != TRIANGLE_VERTICES)
        NODE_FAIL(p->document, name, "the ArraySize of '%s' is %u, but a triangle has %d vertices",
                  buffer->name, buffer->array_size, TRIANGLE_VERTICES);
    Grid grid = {buffer_resources(p, buffer), buffer->array_size};
    for (uint32_t i = 0; i < grid.layer_count; i++) {
        grid.layers[i].extent[0] = drawing->width;
        grid.layers[i].extent[1] = drawing->height;
    }
    return arena_copy(p->arena, &grid, sizeof grid);
}

/* As in HLSL, the digits at its end are the index. */
static Semantic read_semantic(Pipeline *p, Node node) {
    const char *text = node_text(p->document, node), *end = text + strlen(text), *digits = end;
    while (digits > text && end - digits < MOST_INDEX_DIGITS && isdigit((uint8_t)digits[-1]))
        digits--;
    return semantic_new(arena_format(p->arena, "%.*s", (int)(digits - text), text),
                        strtoul(digits, NULL, 10));
}

static bool has_semantic(const Signature *signature, const Semantic *wanted) {
    VEC_EACH (row, signature->rows)
        if (row->key == wanted->key)
            return true;
    return false;
}

/* Those that an operation of their own reads are in no signature. */
static bool is_system_value(const Semantic *semantic) {
    for (SystemValue value = SV_NONE + 1; value < SV_COUNT; value++)
        if (semantic_new(semantic_info[value].name, 0).key == semantic->key)
            return true;
    return false;
}

static void read_grids(Drawing *drawing, const char *key, const Signature *signature,
                       BytesMap *grids) {
    Document *d = drawing->pipeline->document;
    Node list = node_optional(d, drawing->node, key);
    for (uint32_t i = 0; i < node_count(d, list); i++) {
        Node item = node_item(d, list, i);
        node_allow_keys(d, item, "Semantic Name");
        Node text = node_required(d, item, "Semantic");
        Semantic semantic = read_semantic(drawing->pipeline, text);
        if (!has_semantic(signature, &semantic) &&
            !(grids == &drawing->inputs && is_system_value(&semantic)))
            NODE_WARN(d, text, "'%s' is not among the shader's %s", node_text(d, text), key);
        const Grid **slot = grid_slot(drawing, grids, &semantic);
        if (*slot)
            NODE_WARN(d, text, "'%s' is given twice, and this one counts", node_text(d, text));
        *slot = read_grid(drawing, node_required(d, item, "Name"));
    }
}

static uint32_t read_size(Drawing *drawing, const char *key) {
    Document *d = drawing->pipeline->document;
    Node node = node_required(d, drawing->node, key);
    uint32_t size = node_integer(d, node, 1, MAX_POINTS_IN_ROW);
    if (drawing->has_pixels && size % 2)
        NODE_FAIL(d, node, "pixels run in quads, so the %s must be even", key);
    return size;
}

void read_draw(Pass *pass) {
    Pipeline *p = pass->pipeline;
    Document *d = p->document;
    const Program *program = pass->shader->program;
    bool has_pixels = program->stage == STAGE_PIXEL;
    Drawing *drawing = NEW(p->arena, Drawing);
    *drawing = (Drawing){p, node_required(d, pass->node, "Draw"), has_pixels};
    node_allow_keys(d, drawing->node,
                    has_pixels ? "Width Height Covered Inputs Outputs" : "Vertices Inputs Outputs");
    drawing->width = read_size(drawing, has_pixels ? "Width" : "Vertices");
    drawing->height = has_pixels ? read_size(drawing, "Height") : 1;
    read_grids(drawing, "Inputs", &program->inputs, &drawing->inputs);
    read_grids(drawing, "Outputs", &program->outputs, &drawing->outputs);
    Node covered = node_optional(d, drawing->node, "Covered");
    drawing->covered = covered ? read_grid(drawing, covered) : NULL;

    const uint32_t size[] = {drawing->width, drawing->height, 1};
    for (uint32_t axis = 0; axis < 3; axis++)
        pass->dispatch.group_count[axis] = (size[axis] - 1) / program->group_size[axis] + 1;
    pass->dispatch.draw = (Draw){drawing, find_presence, read_input, write_output, uncover};
}
