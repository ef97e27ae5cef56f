/* Binds the resources that the optimised code uses, and makes DXIL's handles for them. */
#include "codegen/lower/handles.h"

#include "codegen/builder/builder.h"
#include "codegen/lower/cbuffer_usage.h"
#include "codegen/lower/registers.h"
#include "dxil/operands.h"
#include "model/resource.h"
#include "support/diagnostics.h"

#include <assert.h>

/* One call of the placeholder. */
typedef struct HandleUse {
    LLVMValueRef call;
    Resource *resource;
    LLVMValueRef element;
    const Type *type; /* for its annotation */
    bool is_non_uniform;
    bool updates_counter;
} HandleUse;

typedef struct Lowering {
    Compiler *c;
    Module *module;
    Builder *b;
    VEC(HandleUse) uses;
    CBufferUsage usage;
    BytesMap member_elements; /* the Resource of an index and an element */
    BytesMap hoisted;         /* the handle of a HoistKey */
    Map anchors;              /* for each function, what its hoisted handles are put before */
} Lowering;

typedef struct HoistKey {
    LLVMValueRef function;
    const Resource *resource;
    const Type *type;
    uint64_t updates_counter;
} HoistKey;

/* Unrolling and inlining can put an index out of range on a path that is never taken. As in DXC,
 * the first element then stands in. */
static bool check_element(Lowering *l, HandleUse *use) {
    const Resource *resource = use->resource;
    SourceLoc loc = ir_location(use->call);
    if (resource->is_heap)
        return true;
    if (ir_is_int(use->element)) {
        if (LLVMConstIntGetZExtValue(use->element) < resource->count)
            return true;
        diag_warning(l->c, WARN_ARRAY_BOUNDS, loc,
                     "index %lld is out of range for the resource array '%s'",
                     LLVMConstIntGetSExtValue(use->element), resource->name->text);
        use->element = const_i32(l->b, 0);
        return true;
    }
    if (resource->is_member)
        diag_error(l->c, loc,
                   "the index of '%s' must be a constant, since it is inside a struct or cbuffer",
                   resource->name->text);
    return !resource->is_member;
}

static void select_member_element(Lowering *l, HandleUse *use) {
    uint32_t element = (uint32_t)LLVMConstIntGetZExtValue(use->element);
    uint32_t key[] = {use->resource->index, element};
    void **resource = bytes_map_slot(&l->c->arena, &l->member_elements, key, sizeof key);
    if (!*resource)
        *resource = add_member_element(l->c, l->module, use->resource, element);
    use->resource = *resource;
    use->element = const_i32(l->b, 0);
}

static void record_operations(Lowering *l, HandleUse *use) {
    EACH_USE (edge, use->call) {
        LLVMValueRef user = LLVMGetUser(edge);
        DxOp op = ir_dx_op(user);
        use->resource->has_counter |= op == DX_BUFFER_UPDATE_COUNTER;
        if ((op == DX_ATOMIC_BIN_OP || op == DX_ATOMIC_COMPARE_EXCHANGE) &&
            LLVMTypeOf(user) == l->b->i64)
            use->resource->has_64bit_atomics = true;
    }
    if (use->resource->is_block)
        cbuffer_usage_mark(&l->usage, use->resource, use->call);
    use->resource->is_used = true;
}

/* As in DXC, texels are `unorm` or `snorm` as the variable through which they are reached says. A
 * descriptor of the heap also takes on its coherence. */
static const Type *annotated_type(const Lowering *l, const Resource *resource, LLVMValueRef call) {
    const Type *used = map_get(&l->module->handle_types, LLVMGetOperand(call, HANDLE_TYPE));
    if (used == resource->type || l->c->options->shader_model < FIRST_MODEL_WITH_ANNOTATIONS)
        return resource->type;
    Type wanted =
        resource->is_heap && is_more_coherent(used, resource->type) ? *used : *resource->type;
    wanted.element = (resource_is_typed(resource) ? used : resource->type)->element;
    return type_intern(l->c, &wanted);
}

static void record_use(Lowering *l, LLVMValueRef call, Resource *resource) {
    ObjectKind kind = resource->type->object.kind;
    HandleUse use = {
        .call = call,
        .resource = resource,
        .element = LLVMGetOperand(call, HANDLE_ELEMENT),
        .type = annotated_type(l, resource, call),
        .updates_counter = kind == OBJECT_APPEND_BUFFER || kind == OBJECT_CONSUME_BUFFER,
        .is_non_uniform = LLVMGetOperand(call, HANDLE_NON_UNIFORM) != const_bool(l->b, false),
    };
    if (use.resource->declared->kind != TYPE_ARRAY && !use.resource->is_heap)
        use.element = const_i32(l->b, 0);
    if (!check_element(l, &use))
        return;
    use.is_non_uniform &= !ir_is_int(use.element);
    if (use.resource->is_member)
        select_member_element(l, &use);
    record_operations(l, &use);
    VEC_PUSH(&l->c->arena, l->uses, use);
}

static LLVMValueRef const_struct(Builder *b, char letter, LLVMValueRef *fields, unsigned count) {
    return LLVMConstNamedStruct(builder_dx_type(b, letter, NULL), fields, count);
}

static LLVMValueRef annotate(Builder *b, LLVMValueRef handle, const HandleUse *use) {
    Resource resource = *use->resource;
    resource.type = use->type;
    resource.has_counter &= use->updates_counter;
    ResourceProperties properties = resource_properties(&resource);
    LLVMValueRef words[] = {const_i32(b, properties.words[0]), const_i32(b, properties.words[1])};
    return BUILD_DX_OP(b, DX_ANNOTATE_HANDLE, NULL, handle,
                       const_struct(b, 'A', words, COUNT_OF(words)));
}

static LLVMValueRef create_handle(Builder *b, const HandleUse *use) {
    assert(use->resource->is_used);
    const Resource *resource = use->resource;
    ResourceClass class = resource_class(resource);
    LLVMValueRef non_uniform = const_bool(b, use->is_non_uniform);
    if (resource->is_heap)
        return BUILD_DX_OP(b, DX_CREATE_HANDLE_FROM_HEAP, NULL, use->element,
                           const_bool(b, class == CLASS_SAMPLER), non_uniform);

    if (b->c->options->stage == STAGE_LIBRARY)
        return BUILD_DX_OP(b, DX_CREATE_HANDLE_FOR_LIB, NULL, const_i8(b, class),
                           const_i32(b, resource->id), use->element, non_uniform);

    LLVMValueRef lower_bound = const_i32(b, resource->lower_bound);
    LLVMValueRef index = build_binary(b, LLVMAdd, use->element, lower_bound);
    if (b->c->options->shader_model < FIRST_MODEL_WITH_ANNOTATIONS)
        return BUILD_DX_OP(b, DX_CREATE_HANDLE, NULL, const_i8(b, class),
                           const_i32(b, resource->id), index, non_uniform);

    LLVMValueRef binding[] = {lower_bound, const_i32(b, resource_upper_bound(resource)),
                              const_i32(b, resource->space), const_i8(b, class)};
    return BUILD_DX_OP(b, DX_CREATE_HANDLE_FROM_BINDING, NULL,
                       const_struct(b, 'B', binding, COUNT_OF(binding)), index, non_uniform);
}

static LLVMValueRef build_handle(Builder *b, const HandleUse *use, LLVMValueRef before) {
    builder_insert_before(b, before);
    b->loc = ir_location(use->call);
    LLVMValueRef handle = create_handle(b, use);
    if (b->c->options->shader_model < FIRST_MODEL_WITH_ANNOTATIONS)
        return handle;
    return annotate(b, handle, use);
}

static LLVMValueRef anchor_of(Lowering *l, LLVMValueRef function) {
    void **anchor = map_slot(&l->c->arena, &l->anchors, function);
    if (!*anchor) {
        LLVMValueRef first = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
        while (LLVMIsAAllocaInst(first))
            first = LLVMGetNextInstruction(first);
        *anchor = first;
    }
    return *anchor;
}

/* An element of an array or a heap may be valid only where it is asked for. Any other handle is
 * made once, at the top of its function. */
static LLVMValueRef handle_for(Lowering *l, const HandleUse *use) {
    if (!resource_is_single(use->resource))
        return build_handle(l->b, use, use->call);
    HoistKey key = {
        .function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(use->call)),
        .resource = use->resource,
        .type = use->type,
        .updates_counter = use->updates_counter,
    };
    void **handle = bytes_map_slot(&l->c->arena, &l->hoisted, &key, sizeof key);
    if (!*handle)
        *handle = build_handle(l->b, use, anchor_of(l, key.function));
    return *handle;
}

/* As in DXC, only the handle through which a counter is updated is annotated as having one. */
static void replace_in_counter_updates(Lowering *l, HandleUse use) {
    use.updates_counter = true;
    EACH_USE (edge, use.call)
        if (ir_dx_op(LLVMGetUser(edge)) == DX_BUFFER_UPDATE_COUNTER)
            LLVMSetOperand(LLVMGetUser(edge), HANDLE_OPERAND, handle_for(l, &use));
}

static void replace_placeholder(Lowering *l, const HandleUse *use) {
    if (use->resource->has_counter && !use->updates_counter &&
        l->c->options->shader_model >= FIRST_MODEL_WITH_ANNOTATIONS)
        replace_in_counter_updates(l, *use);
    if (LLVMGetFirstUse(use->call))
        LLVMReplaceAllUsesWith(use->call, handle_for(l, use));
}

void lower_handles(Compiler *c, Module *module) {
    LLVMValueRef placeholder = module->handle_placeholder;
    if (!placeholder)
        return;
    Lowering l = {.c = c,
                  .module = module,
                  .b = module->builder,
                  .usage = {.c = c, .used_fields = &module->used_fields}};
    VEC(LLVMValueRef) calls = {0};
    EACH_USE (edge, placeholder)
        VEC_PUSH(&c->arena, calls, LLVMGetUser(edge));
    /* LLVM lists the newest use first. */
    for (uint32_t i = calls.count; i-- > 0;)
        if (LLVMGetFirstUse(calls.items[i]))
            record_use(&l, calls.items[i], resource_of_handle(module, calls.items[i]));
    bind_resources(c, module);
    if (c->error_count > 0)
        return;

    VEC_EACH (use, l.uses)
        replace_placeholder(&l, use);
    VEC_EACH (call, calls)
        LLVMInstructionEraseFromParent(*call);
    LLVMDeleteFunction(placeholder);
    module->handle_placeholder = NULL;
}
