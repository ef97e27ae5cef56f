/* Calls: of dx.op, of another library's functions, and those that make a library's handles. */
#include "container/bitcode/import.h"

#include "codegen/module.h"
#include "dxil/operands.h"
#include "support/diagnostics.h"

static BcValue *declare_callee(Importer *im, LLVMValueRef call, LLVMValueRef callee) {
    static const uint32_t attributes[] = {
        [EFFECT_PURE] = ATTRIBUTE_READ_NONE,
        [EFFECT_READS] = ATTRIBUTE_READ_ONLY,
        [EFFECT_WRITES] = 0,
        [EFFECT_BARRIER] = ATTRIBUTE_NO_DUPLICATE,
    };
    DxOp op = ir_dx_op(call);
    BcFunction function = {.name = ir_name(callee)};
    if (op != DX_NONE) {
        function.type = bc_import_type(im->bc, LLVMGlobalGetValueType(callee));
        function.attributes =
            ATTRIBUTE_NO_UNWIND | attributes[dx_class_info[dx_op_info[op].op_class].effect];
    } else if (symbol_is_mangled(function.name)) {
        function.type = bc_import_signature(im->bc, callee);
    } else {
        diag_fatal(im->bc->c, ir_location(call), "internal error: a call of '%s' was not lowered",
                   function.name);
    }
    BcValue *declaration = bc_function(im->bc, function);
    return *map_slot(im->bc->arena, &im->bc->imported_values, callee) = declaration;
}

static void add_callee(Importer *im, BcValue *function) {
    add_number(im, 0); /* the call's own attributes */
    add_number(im, CALL_HAS_TYPE);
    add_number(im, function->routine->function.type->id);
    add_value(im, FIELD_TYPED_VALUE, function);
}

/* A call of another library's function, which may take pointers. */
static void add_linked_call(Importer *im, LLVMValueRef call, BcValue *function) {
    const BcType *type = function->routine->function.type;
    BcValues arguments = {0};
    for (uint32_t i = 1; i < type->count; i++) {
        const BcType *parameter = type->members[i];
        LLVMValueRef argument = LLVMGetOperand(call, (int)i - 1);
        VEC_PUSH(im->bc->arena, arguments,
                 parameter->kind == BC_POINTER
                     ? import_pointer_to(im, argument, parameter->members[0])
                     : value_of(im, argument));
    }
    add_callee(im, function);
    VEC_EACH (argument, arguments)
        add_value(im, FIELD_VALUE, *argument);
}

static void **resource_global_slot(Bitcode *bc, uint32_t resource_class, uint32_t id) {
    uint32_t key[] = {resource_class, id};
    return bytes_map_slot(bc->arena, &bc->resource_globals, key, sizeof key);
}

void bc_set_resource_global(Bitcode *bc, uint32_t resource_class, uint32_t id, BcValue *global) {
    *resource_global_slot(bc, resource_class, id) = global;
}

static BcValue *resource_address(Importer *im, LLVMValueRef call) {
    Bitcode *bc = im->bc;
    BcValue *global = *resource_global_slot(bc, ir_number_at(call, CREATE_HANDLE_CLASS),
                                            ir_number_at(call, CREATE_HANDLE_ID));
    const BcType *array = global->global->type;
    if (array->kind != BC_ARRAY)
        return global;
    /* The validator takes an instruction with a constant index for one past an unbounded array. */
    if (ir_is_int(LLVMGetOperand(call, CREATE_HANDLE_ELEMENT)))
        return bc_element_pointer(bc, global,
                                  (uint32_t[]){0, ir_number_at(call, CREATE_HANDLE_ELEMENT)}, 2);
    add_number(im, true); /* in bounds */
    add_number(im, array->id);
    add_value(im, FIELD_TYPED_VALUE, global);
    add_value(im, FIELD_TYPED_VALUE, bc_zero(bc, bc->i32));
    add_operand(im, FIELD_TYPED_VALUE, call, CREATE_HANDLE_ELEMENT);
    BcValue *element = value_new(bc, VALUE_LOCAL, bc_pointer(bc, array->members[0], 0));
    finish(im, CODE_ELEMENT_POINTER, element);
    if (ir_number_at(call, CREATE_HANDLE_NON_UNIFORM))
        import_attach(im, ATTACH_NON_UNIFORM, MD_NUMBERS(bc, 1));
    return element;
}

static BcValue *handle_maker(Bitcode *bc, const BcType *resource, const BcType *handle) {
    BcValue *maker = map_get(&bc->handle_makers, resource);
    if (maker)
        return maker;
    BcFunction function = {
        .name = arena_format(bc->arena, "dx.op.createHandleForLib.%s", resource->name),
        .type = bc_function_type(bc, handle, (const BcType *[]){bc->i32, resource}, 2),
        .attributes = ATTRIBUTE_NO_UNWIND | ATTRIBUTE_READ_ONLY,
    };
    return *map_slot(bc->arena, &bc->handle_makers, resource) = bc_function(bc, function);
}

/* A library makes a handle from what it loads out of the resource's global. */
static void add_library_handle(Importer *im, LLVMValueRef call, const BcType *handle) {
    BcValue *address = resource_address(im, call);
    const BcType *resource = address->type->members[0];
    import_load_from(im, address, sizeof(uint32_t));
    BcValue *loaded = finish(im, CODE_LOAD, value_new(im->bc, VALUE_LOCAL, resource));
    add_callee(im, handle_maker(im->bc, resource, handle));
    add_operand(im, FIELD_VALUE, call, 0);
    add_value(im, FIELD_VALUE, loaded);
}

void import_call(Importer *im, LLVMValueRef call, const BcType *result) {
    LLVMValueRef callee = LLVMGetCalledValue(call);
    BcValue *function = map_get(&im->bc->imported_values, callee);
    if (!function && ir_dx_op(call) == DX_CREATE_HANDLE_FOR_LIB) {
        add_library_handle(im, call, result);
        return;
    }
    if (!function)
        function = declare_callee(im, call, callee);
    if (symbol_is_mangled(function->routine->function.name)) {
        add_linked_call(im, call, function);
        return;
    }
    add_callee(im, function);
    for (int i = 0; i < (int)function->routine->function.type->count - 1; i++)
        add_operand(im, FIELD_VALUE, call, i);
}
