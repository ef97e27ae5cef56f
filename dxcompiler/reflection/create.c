#include "dxcompiler/reflection/create.h"

#include "dxcompiler/container.h"
#include "dxcompiler/reflection/views.h"

typedef struct Reading {
    ProgramView *view;
    ProgramPart program;
    Bytes runtime_data;
    bool is_damaged;
} Reading;

static void read_program(void *argument) {
    Reading *reading = argument;
    ProgramView *view = reading->view;
    reading->is_damaged =
        !program_read(&view->object.arena, reading->program, reading->runtime_data, &view->program);
    if (reading->is_damaged)
        return;
    view->buffers = buffer_views_new(&view->object.arena, &view->program);
    if (reading->program.kind == STAGE_LIBRARY)
        library_reflection_finish(view);
    else
        shader_reflection_finish(view);
}

HResult reflect_program(Bytes part, Bytes runtime_data, const Guid *iid, void **reflection) {
    Reading reading = {.runtime_data = runtime_data};
    *reflection = NULL;
    if (!program_part_read(part, &reading.program))
        return E_INVALIDARG;
    bool is_library = reading.program.kind == STAGE_LIBRARY;
    if (is_library && !runtime_data.size)
        return DXC_E_INCORRECT_DXIL_METADATA;
    reading.view = object_new(is_library ? &library_reflection_class : &shader_reflection_class);
    bool had_room = reading.view && memory_guard(NULL, read_program, &reading);
    if (had_room && !reading.is_damaged)
        return object_hand_out(reading.view, iid, reflection);
    com_release(reading.view);
    return had_room ? E_INVALIDARG : E_OUTOFMEMORY;
}

/* The output of -Fre is parts with no container around them. */
static bool take_bare_part(Bytes *bytes, const char *name, Bytes *part) {
    uint32_t size;
    size_t start = PART_NAME_SIZE + sizeof size;
    return bytes_get(*bytes, PART_NAME_SIZE, &size, sizeof size) &&
           memcmp(bytes->data, name, PART_NAME_SIZE) == 0 &&
           bytes_slice(*bytes, start, size, part) &&
           bytes_slice(*bytes, start + size, bytes->size - start - size, bytes);
}

static HResult reflect_parts(const Parts *parts, const Guid *iid, void **reflection) {
    static const char programs[][PART_NAME_SIZE + 1] = {"STAT", "ILDB", "DXIL"};
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        if (parts_find(parts, programs[i]))
            return reflect_program(part_bytes(parts, programs[i]), part_bytes(parts, "RDAT"), iid,
                                   reflection);
    return DXC_E_MISSING_PART;
}

HResult reflect_bytes(Bytes bytes, const Guid *iid, void **reflection) {
    SCRATCH_ARENA(arena);
    *reflection = NULL;
    Parts parts;
    HResult result = container_of_debug_file(&arena, bytes, &bytes, (uint8_t[DIGEST_SIZE]){0});
    if (result != E_OUTOFMEMORY)
        result = container_parts(&arena, bytes, &parts);
    if (result != DXC_E_CONTAINER_INVALID)
        return FAILED(result) ? result : reflect_parts(&parts, iid, reflection);
    Bytes program = bytes, runtime_data = {0};
    if (take_bare_part(&bytes, "STAT", &program))
        take_bare_part(&bytes, "RDAT", &runtime_data);
    return reflect_program(program, runtime_data, iid, reflection);
}
