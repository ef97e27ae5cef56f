/* Turns uniform globals and cbuffer and tbuffer blocks into the program's resources. */
#include "sema/interface/uniform.h"

#include "model/resource.h"
#include "sema/interface/uniform_block.h"
#include "support/diagnostics.h"
#include "support/limits.h"

#include <string.h>

enum { LETTER_COUNT = 26 };

struct Uniforms {
    Compiler *c;
    Program *program;
    VEC(UniformBlock *) blocks; /* $Globals, then the others as they are closed */
    uint32_t next_rank, member_object_count;
};

/* The objects inside one variable. Those of each class follow on from its register(...) clause. */
typedef struct MemberObjects {
    Uniforms *uniforms;
    Var *var;
    bool has_register[CLASS_NONE];
    uint32_t next_register[CLASS_NONE];
} MemberObjects;

/* NULL when any will do. As in FXC, a texture may also be given an s register and a sampler a t. */
static const char *register_letters(const Type *type) {
    type = type_without_arrays(type);
    if (type_is_numeric(type))
        return type->kind == TYPE_ENUM ? NULL : "cbi";
    if (type->kind != TYPE_OBJECT)
        return NULL;
    const ObjectInfo *info = &object_info[type->object.kind];
    switch (info->resource_class) {
    case CLASS_SRV:
        if (info->kind == KIND_ACCELERATION_STRUCTURE)
            return NULL;
        return info->kind <= KIND_TEXTURE_CUBE_ARRAY ? "ts" : "t";
    case CLASS_UAV: return "u";
    case CLASS_CBUFFER: return "b";
    case CLASS_SAMPLER: return "st";
    case CLASS_NONE: break;
    }
    return NULL;
}

static void check_registers(Compiler *c, const Name *name, const Type *type,
                            const Placement *placement) {
    const char *letters = register_letters(type);
    const RegisterClause *earlier[LETTER_COUNT] = {0};
    VEC_EACH (clause, placement->registers) {
        if (clause->letter < 'a' || clause->letter > 'z')
            continue;
        if (letters && !strchr(letters, clause->letter))
            diag_error(c, clause->loc, "invalid register '%c' for '%s', expected a '%c' binding",
                       clause->letter, name->text, letters[0]);
        const RegisterClause **same = &earlier[clause->letter - 'a'];
        if (*same && (*same)->number != clause->number &&
            (!clause->profile || !(*same)->profile || clause->profile == (*same)->profile))
            diag_error(c, clause->loc, "conflicting registers %c%u and %c%u for '%s'",
                       clause->letter, (*same)->number, clause->letter, clause->number, name->text);
        *same = clause;
    }
}

/* The last clause wins. A register without a space is in space 0, whatever -auto-binding-space. */
static void apply_registers(Resource *resource, const Placement *placement) {
    VEC_EACH (clause, placement->registers) {
        if (clause->letter) {
            resource->has_register = true;
            resource->lower_bound = clause->number;
        }
        resource->has_space = clause->has_space;
        resource->space = clause->has_space ? clause->space : 0;
    }
}

static Resource *add_resource(Uniforms *uniforms, Name *name, SourceLoc loc, const Type *declared,
                              const Placement *placement) {
    Compiler *c = uniforms->c;
    Resource *resource = resource_new(c, &uniforms->program->resources, name, loc, declared);
    resource->rank = uniforms->next_rank++;
    apply_registers(resource, placement);
    if (resource->count == UNBOUNDED && c->options->legacy_resource_reservation)
        diag_error(c, loc,
                   "unbounded resources are not supported with -flegacy-resource-reservation");
    return resource;
}

UniformBlock *uniforms_open_block(Uniforms *uniforms, Name *name, SourceLoc loc, bool is_tbuffer,
                                  const Placement *placement) {
    Compiler *c = uniforms->c;
    Record *record = NEW(&c->arena, Record);
    *record = (Record){.name = name, .loc = loc};
    UniformBlock *block = NEW(&c->arena, UniformBlock);
    block->contents = type_new_record(c, TYPE_STRUCT, record);
    const Type *type = type_object(c, is_tbuffer ? OBJECT_TEXTURE_BUFFER : OBJECT_CONSTANT_BUFFER,
                                   block->contents);

    check_registers(c, name, type, placement);
    if (placement->has_packoffset)
        diag_error(
            c, placement->packoffset_loc,
            "packoffset is only allowed on a member of a constant buffer, not on the buffer");
    block->resource = add_resource(uniforms, name, loc, type, placement);
    block->resource->is_block = true;
    return block;
}

/* A block inside another is bound before it. */
void uniforms_close_block(Uniforms *uniforms, UniformBlock *block) {
    block->resource->rank = uniforms->next_rank++;
    VEC_PUSH(&uniforms->c->arena, uniforms->blocks, block);
}

Uniforms *uniforms_new(Compiler *c, Program *program) {
    Uniforms *uniforms = NEW(&c->arena, Uniforms);
    *uniforms = (Uniforms){.c = c, .program = program};
    UniformBlock *globals =
        uniforms_open_block(uniforms, name_of(c, "$Globals"), NO_LOC, false, &(Placement){0});
    globals->resource->has_space = true; /* DXC keeps it in space 0 under -auto-binding-space */
    uniforms_close_block(uniforms, globals);
    return uniforms;
}

static void add_member_object(MemberObjects *objects, const char *path, const Type *type,
                              uint32_t position) {
    Compiler *c = objects->uniforms->c;
    if (++objects->uniforms->member_object_count > LIMIT_MEMBER_OBJECTS)
        diag_fatal(c, objects->var->loc, "uniform structs and blocks may hold at most %d objects",
                   LIMIT_MEMBER_OBJECTS);
    Resource *resource = resource_new(c, &objects->uniforms->program->resources, name_of(c, path),
                                      objects->var->loc, type);
    ResourceClass class = resource_class(resource);
    resource->is_member = true;
    resource->owner = objects->var;
    resource->position = position;
    resource->has_space = true; /* DXC puts these in space 0, whatever the source says */
    resource->has_register = objects->has_register[class];
    resource->lower_bound = objects->next_register[class];
    objects->next_register[class] += resource->count;
    VEC_PUSH(&c->arena, objects->var->resources, resource);
}

static void add_objects_within(MemberObjects *objects, const char *path, const Type *type,
                               uint32_t position) {
    Compiler *c = objects->uniforms->c;
    const Type *leaf = type_without_arrays(type);
    if (leaf->kind == TYPE_OBJECT) {
        if (!type_is_resource(leaf))
            diag_error(c, objects->var->loc, "'%s' is a %s, which cannot be a uniform", path,
                       type_name(c, leaf));
        else
            add_member_object(objects, path, type, position);
    } else if (leaf->holds.objects && type->kind == TYPE_ARRAY) {
        for (uint32_t i = 0; i < type->length; i++)
            add_objects_within(objects, arena_format(&c->arena, "%s.%u", path, i), type->element,
                               position + i * type->element->scalar_count);
    } else if (leaf->holds.objects) {
        VEC_EACH (field, type->record->fields) {
            if (!field->type->holds.objects)
                continue;
            const char *name = field->is_base ? resource_base_name(c, field) : field->name->text;
            add_objects_within(objects, arena_format(&c->arena, "%s.%s", path, name), field->type,
                               position + field->first_scalar);
        }
    }
}

static void add_member_objects(Uniforms *uniforms, const Member *member,
                               const Placement *placement) {
    MemberObjects objects = {.uniforms = uniforms, .var = member->var};
    VEC_EACH (clause, placement->registers) {
        for (ResourceClass class = 0; class < CLASS_NONE; class ++) {
            if (clause->letter == resource_class_letter(class)) {
                objects.has_register[class] = true;
                objects.next_register[class] = clause->number;
            }
        }
        if (clause->has_space && clause->space && member->var->type->holds.objects)
            diag_warning(uniforms->c, WARN_IGNORED_REGISTER, clause->loc,
                         "'%s' is bound in space 0, as in DXC, which passes over the space of "
                         "resources in a struct or block",
                         member->name->text);
    }
    add_objects_within(&objects, member->name->text, member->var->type, 0);
}

static void warn_of_constant_register(Compiler *c, const Member *member,
                                      const Placement *placement) {
    VEC_EACH (clause, placement->registers)
        if (clause->letter == 'c')
            diag_warning(
                c, WARN_IGNORED_REGISTER, clause->loc,
                "register(c%u) does not place '%s' inside a block, as in DXC; use packoffset",
                clause->number, member->name->text);
}

static void add_member(Uniforms *uniforms, UniformBlock *block, Member member,
                       const Placement *placement) {
    Compiler *c = uniforms->c;
    if (!block)
        place_by_register(c, &member, placement);
    else if (placement->has_packoffset)
        place_by_packoffset(c, &member, placement);
    else
        warn_of_constant_register(c, &member, placement);
    block = block ? block : uniforms->blocks.items[0];
    member.var->cbuffer = block->resource;
    VEC_PUSH(&c->arena, block->members, member);
    add_member_objects(uniforms, &member, placement);
}

/* The objects in a ConstantBuffer<T> are bound as if it were a block that holds a T. */
static void add_global_resource(Uniforms *uniforms, Var *var, const Placement *placement) {
    Compiler *c = uniforms->c;
    Resource *resource = add_resource(uniforms, var->name, var->loc, var->type, placement);
    VEC_PUSH(&c->arena, var->resources, resource);
    const Type *contents = resource->type->element;
    if (!type_has_contents(resource->type) || !contents->holds.objects)
        return;
    if (resource->count > 1) {
        diag_error(c, var->loc, "an array of constant buffers cannot hold objects, as '%s' does",
                   type_name(c, contents));
        return;
    }
    Member member = {NEW(&c->arena, Var), var->name};
    *member.var = (Var){var->name, var->loc, var->id, contents, STORAGE_UNIFORM};
    add_member_objects(uniforms, &member, &(Placement){0});
    resource->contents = member.var;
}

void uniforms_add(Uniforms *uniforms, UniformBlock *block, Var *var, Name *qualified_name,
                  const Placement *placement) {
    Compiler *c = uniforms->c;
    const Type *leaf = type_without_arrays(var->type);
    if (leaf->kind == TYPE_ERROR || leaf->kind == TYPE_STRING)
        return;
    check_registers(c, var->name, var->type, placement);
    if (!block && placement->has_packoffset)
        diag_error(c, placement->packoffset_loc, "packoffset is only allowed in a constant buffer");

    if (!block && type_is_resource(leaf))
        add_global_resource(uniforms, var, placement);
    else if (var->type->kind == TYPE_ARRAY && var->type->length == UNBOUNDED &&
             !type_is_resource(leaf))
        diag_error(c, var->loc, "the array '%s' needs a size, since it is not of resources",
                   var->name->text);
    else
        add_member(uniforms, block, (Member){var, qualified_name}, placement);
}

static void rank_members(const Uniforms *uniforms, const Var *var, const Resource *block) {
    VEC_EACH (resource, var->resources)
        (*resource)->rank = uniforms->next_rank + block->rank;
}

/* DXC's order is: globals and cbuffers as declared; the objects in each block or ConstantBuffer<T>;
 * then tbuffers. */
static void rank_resources(Uniforms *uniforms) {
    VEC_EACH (block, uniforms->blocks)
        VEC_EACH (member, (*block)->members)
            rank_members(uniforms, member->var, (*block)->resource);
    VEC_EACH (resource, uniforms->program->resources) {
        if ((*resource)->contents)
            rank_members(uniforms, (*resource)->contents, *resource);
        if (resource_kind(*resource) == KIND_TBUFFER)
            (*resource)->rank = UINT32_MAX;
    }
}

void uniforms_finish(Uniforms *uniforms) {
    VEC_EACH (block, uniforms->blocks) {
        if (block != uniforms->blocks.items)
            check_packoffsets(uniforms->c, *block);
        lay_out_block(uniforms->c, *block);
    }
    rank_resources(uniforms);
}
