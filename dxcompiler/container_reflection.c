/* IDxcContainerReflection: the parts of a container. */
#include "dxcompiler/blob.h"
#include "dxcompiler/classes.h"
#include "dxcompiler/container.h"
#include "dxcompiler/reflection/create.h"

typedef struct ContainerReflection {
    Object object;
    IDxcBlob *container; /* NULL until one is loaded */
    Parts parts;
} ContainerReflection;

static void dispose(void *object) {
    com_release(((ContainerReflection *)object)->container);
}

/* A debug file stands for the container in it. */
static HResult open_container(Arena *arena, IDxcBlob *blob, IDxcBlob **container, Parts *parts) {
    Bytes bytes;
    HResult result =
        container_of_debug_file(arena, blob_bytes(blob), &bytes, (uint8_t[DIGEST_SIZE]){0});
    if (result == E_FAIL)
        *container = com_retain(blob);
    else if (FAILED(result) || FAILED(blob_copy(bytes, BINARY, container)))
        return E_OUTOFMEMORY;
    result = container_parts(arena, blob_bytes(*container), parts);
    return result == DXC_E_CONTAINER_INVALID ? E_INVALIDARG : result;
}

/* After a failure it still has the previous container. */
static HResult load(void *self, IDxcBlob *blob) {
    ContainerReflection *reflection = self;
    Arena arena = {0};
    IDxcBlob *container = NULL;
    Parts parts = {0};
    HResult result = blob ? open_container(&arena, blob, &container, &parts) : S_OK;
    com_release(FAILED(result) ? container : reflection->container);
    arena_free(FAILED(result) ? &arena : &reflection->object.arena);
    if (!FAILED(result)) {
        reflection->object.arena = arena;
        reflection->container = container;
        reflection->parts = parts;
    }
    return result;
}

static HResult check_call(const ContainerReflection *reflection, const void *output) {
    return !output ? E_POINTER : reflection->container ? S_OK : E_NOT_VALID_STATE;
}

static HResult part_at(const ContainerReflection *reflection, uint32_t index, const void *output,
                       const Part **part) {
    HResult result = check_call(reflection, output);
    if (FAILED(result))
        return result;
    if (index >= reflection->parts.count)
        return E_BOUNDS;
    *part = &reflection->parts.items[index];
    return S_OK;
}

static HResult count_parts(void *self, uint32_t *count) {
    HResult result = check_call(self, count);
    if (!FAILED(result))
        *count = ((ContainerReflection *)self)->parts.count;
    return result;
}

static HResult get_kind(void *self, uint32_t index, uint32_t *kind) {
    const Part *part;
    HResult result = part_at(self, index, kind, &part);
    if (!FAILED(result))
        *kind = part_kind(part);
    return result;
}

static HResult get_content(void *self, uint32_t index, IDxcBlob **content) {
    const Part *part;
    HResult result = part_at(self, index, content, &part);
    if (content)
        *content = NULL;
    return FAILED(result)
               ? result
               : blob_within(((ContainerReflection *)self)->container, part->bytes, content);
}

static HResult find_kind(void *self, uint32_t kind, uint32_t *index) {
    const Parts *parts = &((ContainerReflection *)self)->parts;
    const Part *part = parts_find_kind(parts, kind);
    if (index)
        *index = part ? (uint32_t)(part - parts->items) : 0;
    HResult result = check_call(self, index);
    return FAILED(result) || part ? result : platform_not_found();
}

/* Whichever program is asked for, STAT has the names. */
static HResult reflect_part(void *self, uint32_t index, const Guid *iid, void **reflection) {
    const Parts *parts = &((ContainerReflection *)self)->parts;
    const Part *part;
    HResult result = part_at(self, index, reflection, &part);
    if (reflection)
        *reflection = NULL;
    if (FAILED(result))
        return result;
    if (strcmp(part->name, "DXIL") && strcmp(part->name, "ILDB") && strcmp(part->name, "STAT"))
        return E_NOTIMPL;
    Bytes names = part_bytes(parts, "STAT");
    return reflect_program(program_part_read(names, &(ProgramPart){0}) ? names : part->bytes,
                           part_bytes(parts, "RDAT"), iid, reflection);
}

static const IDxcContainerReflectionMethods methods = {
    OBJECT_METHODS,
    .Load = load,
    .GetPartCount = count_parts,
    .GetPartKind = get_kind,
    .GetPartContent = get_content,
    .FindFirstPartKind = find_kind,
    .GetPartReflection = reflect_part,
};

const Class container_reflection_class = {
    sizeof(ContainerReflection), {{&IID_IDxcContainerReflection, &methods}}, dispose};
