/* Loads, stores, atomics and counters on buffers. Atomics reach textures too. */
#include "runner/machine/machine.h"

enum { OPERAND_HANDLE, OPERAND_INDEX, OPERAND_OFFSET, OPERAND_VALUES };

typedef struct Location {
    Resource *resource;
    uint64_t offset;
} Location;

/* Without native 16-bit types, a 16-bit value takes a whole word. */
static NumberType stored_type(const Machine *m, NumberType type) {
    if (number_width(type) != 16 || m->program->has_native_16_bit)
        return type;
    return number_is_float(type) ? NUMBER_F32 : NUMBER_I32;
}

/* An untyped buffer's offset is a sum of the two address operands, each times its weight. */
typedef struct Weights {
    uint64_t index, offset;
} Weights;

static Weights address_weights(const Instruction *in, Shape shape) {
    if (shape.kind == KIND_STRUCTURED_BUFFER)
        return (Weights){shape.stride, 1};
    return (Weights){
        shape.kind == KIND_RAW_BUFFER || in->op == DX_CBUFFER_LOAD ? 1 : CBUFFER_ROW_SIZE, 0};
}

/* `first` is the operand that holds the index or the first coordinate. Fills in each active lane's
 * location, and returns whether the resource is a typed one. */
static bool locate(Machine *m, const Instruction *in, uint32_t first, Location *locations) {
    const uint64_t *handles = operand_row(m, in, OPERAND_HANDLE);
    const uint64_t *indices = operand_row(m, in, first), *offsets = optional_row(m, in, first + 1);
    uint32_t size = number_size(stored_type(m, in->type));
    uint64_t aligned = -(uint64_t)(size < WORD_SIZE ? size : WORD_SIZE);
    uint64_t handle = ~handles[m->active[0]];
    Resource *resource = NULL;
    Weights weights = {0};
    TextureForm form = {0};
    EACH_LANE (lane, m) {
        if (handles[lane] != handle) {
            const View *view = lane_view((Lane){m, in, lane}, OPERAND_HANDLE);
            handle = handles[lane];
            resource = view->resource;
            weights = address_weights(in, view->shape);
            form = texture_form(view->shape.kind);
        }
        uint64_t offset =
            (uint32_t)indices[lane] * weights.index + (uint32_t)offsets[lane] * weights.offset;
        locations[lane] = (Location){resource, offset & aligned};
        if (form.dimensions)
            locations[lane].offset =
                texel_offset(resource, form, lane_texel((Lane){m, in, lane}, form, first));
    }
    return form.dimensions;
}

static void load_component(Machine *m, const Instruction *in, const Location *locations,
                           uint32_t component, NumberType stored) {
    uint32_t size = number_size(stored);
    NumberType type = in->type;
    Reading reading = stored == type ? in->readings[component] : reading_of_type(stored);
    uint64_t *out = result_row(m, in, component), bits = 0;
    Location previous = {0};
    EACH_LANE (lane, m) {
        Location at = locations[lane];
        if (at.resource != previous.resource || at.offset != previous.offset)
            bits = number_resize(
                stored, type, false,
                resource_load(at.resource, at.offset + component * size, size, reading));
        previous = at;
        out[lane] = bits;
    }
}

static void run_load(Machine *m, const Instruction *in) {
    Location locations[MAX_WAVE_SIZE];
    NumberType stored = stored_type(m, in->type);
    if (locate(m, in, OPERAND_INDEX, locations)) {
        EACH_LANE (lane, m)
            lane_load_texel((Lane){m, in, lane}, locations[lane].resource, locations[lane].offset);
        return;
    }
    bool has_status = in->op != DX_CBUFFER_LOAD && in->op != DX_CBUFFER_LOAD_LEGACY;
    uint32_t components = in->result_count - has_status;
    for (uint32_t i = 0; i < components; i++)
        if (result_is_used(in, i))
            load_component(m, in, locations, i, stored);
    if (result_is_used(in, components))
        EACH_LANE (lane, m)
            result_row(m, in, components)[lane] =
                resource_is_mapped(locations[lane].resource, locations[lane].offset);
}

/* A store of a whole vector has no mask, and ends with its alignment. */
static uint32_t stored_components(const Machine *m, const Instruction *in) {
    if (in->op == DX_RAW_BUFFER_VECTOR_STORE)
        return in->operand_count - OPERAND_VALUES - 1;
    uint64_t mask = operand_row(m, in, OPERAND_VALUES + MAX_CHANNELS)[m->active[0]];
    return __builtin_popcount(mask % (1 << MAX_CHANNELS));
}

static void run_store(Machine *m, const Instruction *in) {
    Location locations[MAX_WAVE_SIZE];
    NumberType type = in->type, stored = stored_type(m, type);
    uint32_t size = number_size(stored), components = stored_components(m, in);
    if (locate(m, in, OPERAND_INDEX, locations)) {
        EACH_LANE (lane, m)
            lane_store_texel((Lane){m, in, lane}, locations[lane].resource, locations[lane].offset,
                             OPERAND_VALUES);
        return;
    }
    for (uint32_t i = 0; i < components; i++) {
        const uint64_t *values = operand_row(m, in, OPERAND_VALUES + i);
        EACH_LANE (lane, m)
            resource_store(locations[lane].resource, locations[lane].offset + i * size, size,
                           reading_of_type(stored),
                           number_resize(type, stored, true, values[lane]));
    }
}

static void run_atomic(Machine *m, const Instruction *in) {
    enum { OPERAND_OPERATION = 1, OPERAND_EXPECTED = 4, OPERAND_VALUE = 5 };
    bool compares = in->op == DX_ATOMIC_COMPARE_EXCHANGE;
    uint32_t size = number_size(in->type);
    Location locations[MAX_WAVE_SIZE];
    locate(m, in, compares ? OPERAND_INDEX : OPERAND_OPERATION + 1, locations);
    m->result.atomics += m->active_count;
    EACH_LANE (index, m) {
        Lane lane = {m, in, index};
        Location at = locations[index];
        uint64_t original = resource_load(at.resource, at.offset, size, READ_ATOMICALLY);
        uint64_t value = lane_operand(lane, OPERAND_VALUE);
        if (!compares)
            value = atomic_result(lane_operand(lane, OPERAND_OPERATION), in->type, original, value);
        else if (original != lane_operand(lane, OPERAND_EXPECTED))
            value = original;
        resource_store(at.resource, at.offset, size, READ_INTEGER, value);
        lane_set(lane, 0, original);
    }
}

/* An increment gives the count before, and a decrement the count after. */
static void run_counter_update(Lane lane) {
    Resource *resource = lane_view(lane, OPERAND_HANDLE)->resource;
    int8_t step = lane_operand(lane, 1);
    uint32_t before = resource->invented
                          ? invented_load(resource, COUNTER_OFFSET, WORD_SIZE, READ_ATOMICALLY)
                          : resource->counter;
    resource->counter = before + step;
    if (resource->invented)
        invented_store(resource, COUNTER_OFFSET, WORD_SIZE, READ_INTEGER, resource->counter);
    lane_set(lane, 0, step > 0 ? before : resource->counter);
}

void run_buffer_op(Machine *m, const Instruction *in) {
    switch (in->op) {
    case DX_BUFFER_STORE:
    case DX_RAW_BUFFER_STORE:
    case DX_RAW_BUFFER_VECTOR_STORE: run_store(m, in); break;
    case DX_ATOMIC_BIN_OP:
    case DX_ATOMIC_COMPARE_EXCHANGE: run_atomic(m, in); break;
    case DX_BUFFER_UPDATE_COUNTER:
        EACH_LANE (lane, m)
            run_counter_update((Lane){m, in, lane});
        break;
    default: run_load(m, in); break;
    }
}
