/* Loads, stores, atomics and counters on buffers. Atomics reach textures too. */
#include "runner/machine/machine.h"

enum { OPERAND_HANDLE };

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

static bool is_typed(const View *view) {
    return texture_form(view->shape.kind).dimensions;
}

static void locate(Machine *m, const Instruction *in, Places *places) {
    uint32_t first = first_address_operand(in), size = number_size(stored_type(m, in->type));
    const uint32_t *indices = operand_row(m, in, first).low;
    const uint32_t *offsets = optional_row(m, in, first + 1).low;
    uint64_t aligned = -(uint64_t)(size < WORD_SIZE ? size : WORD_SIZE);
    Weights weights = address_weights(in, places->view->shape);
    EACH_LANE (lane, m)
        places->offsets[lane] =
            (indices[lane] * weights.index + offsets[lane] * weights.offset) & aligned;
}

static void load_component(Machine *m, const Instruction *in, const Places *places,
                           uint32_t component, NumberType stored) {
    Resource *resource = places->view->resource;
    uint32_t size = number_size(stored);
    NumberType type = in->type;
    Reading reading = stored == type ? in->readings[component] : reading_of_type(stored);
    Row out = result_row(m, in, component);
    uint64_t bits = 0, previous = ~places->offsets[m->active[0]];
    EACH_LANE (lane, m) {
        uint64_t offset = places->offsets[lane];
        if (offset != previous)
            bits = number_resize(stored, type, false,
                                 resource_load(resource, offset + component * size, size, reading));
        previous = offset;
        row_set(out, lane, bits);
    }
}

/* A component that the shader has no use for is not read. */
static void watch_components(Machine *m, const Instruction *in, const Places *places,
                             uint32_t size) {
    for (uint32_t first = 0, end = 0; first < loaded_components(in); first = ++end) {
        while (end < loaded_components(in) && result_is_used(in, end))
            end++;
        if (end > first)
            watch_reads(m, in, places, first * size, (end - first) * size);
    }
}

static void load_untyped(Machine *m, const Instruction *in, const View *view) {
    Places places;
    places.view = view;
    locate(m, in, &places);
    NumberType stored = stored_type(m, in->type);
    uint32_t components = loaded_components(in);
    if (!gather_words(m, in, &places))
        for (uint32_t i = 0; i < components; i++)
            if (result_is_used(in, i))
                load_component(m, in, &places, i, stored);
    if (result_is_used(in, components))
        EACH_LANE (lane, m)
            lane_set((Lane){m, in, lane}, components,
                     resource_is_mapped(view->resource, places.offsets[lane]));
    if (m->watch)
        watch_components(m, in, &places, number_size(stored));
}

static void run_load(Machine *m, const Instruction *in, const View *view) {
    if (is_typed(view))
        load_texels(m, in, view);
    else if (view->binding.resource_class != CLASS_UAV && operand_is_uniform(m, in, 1) &&
             operand_is_uniform(m, in, 2))
        RUN_ONCE(m, in, load_untyped(m, in, view));
    else
        load_untyped(m, in, view);
}

/* A store of a whole vector has no mask, and ends with its alignment. */
uint32_t stored_components(Lane lane) {
    uint32_t first = first_stored_operand(lane.in);
    if (lane.in->op == DX_RAW_BUFFER_VECTOR_STORE)
        return lane.in->operand_count - first - 1;
    return __builtin_popcount(lane_operand(lane, first + MAX_CHANNELS) % (1 << MAX_CHANNELS));
}

static void write_components(Machine *m, const Instruction *in, const Places *places) {
    NumberType type = in->type, stored = stored_type(m, type);
    uint32_t size = number_size(stored), count = stored_components((Lane){m, in, m->active[0]});
    for (uint32_t i = 0; i < count; i++) {
        Row values = operand_row(m, in, first_stored_operand(in) + i);
        EACH_LANE (lane, m)
            resource_store(places->view->resource, places->offsets[lane] + i * size, size,
                           reading_of_type(stored),
                           number_resize(type, stored, true, row_get(values, lane)));
    }
}

static void run_store(Machine *m, const Instruction *in, const View *view) {
    if (is_typed(view)) {
        store_texels(m, in, view);
        return;
    }
    Places places;
    places.view = view;
    locate(m, in, &places);
    uint32_t count = stored_components((Lane){m, in, m->active[0]});
    if (m->watch)
        watch_writes(m, in, &places, count * number_size(stored_type(m, in->type)),
                     write_components);
    else
        write_components(m, in, &places);
}

static void update_atomically(Lane lane, Resource *resource, uint64_t offset) {
    enum { OPERAND_OPERATION = 1, OPERAND_EXPECTED = 4, OPERAND_VALUE = 5 };
    NumberType type = lane.in->type;
    uint64_t original = resource_load(resource, offset, number_size(type), READ_ATOMICALLY);
    uint64_t value = lane_operand(lane, OPERAND_VALUE);
    if (lane.in->op == DX_ATOMIC_BIN_OP)
        value = atomic_result(lane_operand(lane, OPERAND_OPERATION), type, original, value);
    else if (original != lane_operand(lane, OPERAND_EXPECTED))
        value = original;
    resource_store(resource, offset, number_size(type), READ_INTEGER, value);
    lane_set(lane, 0, original);
}

static void run_atomic(Machine *m, const Instruction *in, const View *view) {
    Places places;
    places.view = view;
    (is_typed(view) ? locate_texels : locate)(m, in, &places);
    m->result.atomics += m->active_count;
    EACH_LANE (lane, m)
        update_atomically((Lane){m, in, lane}, view->resource, places.offsets[lane]);
    if (m->watch)
        watch_atomics(m, in, &places);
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
    case DX_RAW_BUFFER_VECTOR_STORE: run_by_view(m, in, run_store); break;
    case DX_ATOMIC_BIN_OP:
    case DX_ATOMIC_COMPARE_EXCHANGE: run_by_view(m, in, run_atomic); break;
    case DX_BUFFER_UPDATE_COUNTER: run_each_lane(m, in, run_counter_update); break;
    default: run_by_view(m, in, run_load); break;
    }
}
