/* A checked translation unit: what sema hands to codegen, which changes none of it. */
#pragma once

#include "model/signature.h"
#include "model/tree.h"
#include "support/map.h"

/* A global resource or array of resources, or a cbuffer or tbuffer block. */
struct Resource {
    Name *name;         /* `outer.inner` for a member of a struct */
    const char *symbol; /* in a library, if it is linked by another name than that */
    SourceLoc loc;
    const Type *type; /* an object; a block is a ConstantBuffer or TextureBuffer of its members */
    const Type *declared; /* the same with its array dimensions */
    uint32_t count;       /* all dimensions together, or UNBOUNDED */
    bool is_block;
    bool is_member; /* of a struct or block; each element that is used gets a Resource of its own */
    bool is_heap; /* it stands for each use of a descriptor heap as this type, and has no binding */

    const Var *contents; /* the T of a single ConstantBuffer<T>, if that holds objects */
    /* Of a member: the uniform that holds it, and its place in an initialiser list of that. */
    const Var *owner;
    uint32_t position;

    bool has_register, has_space; /* in the source */
    uint32_t space, lower_bound;

    uint32_t index; /* in Program.resources and Module.resources */
    /* Ids and registers are given out by rank, then by turn, and then by index. */
    uint32_t rank, turn;

    /* Only in a Module's copy, once the code is optimised. There `space` and `lower_bound` are also
     * set where the source has none. */
    bool is_used;
    uint32_t id; /* among the used resources of its class */
    bool has_counter, has_64bit_atomics;
};

typedef VEC(Resource *) Resources;

/* A shader's entry, or in a library an exported function. */
typedef struct Entry {
    Function *function;
    Stage stage; /* STAGE_LIBRARY for an exported function */
    Signature inputs, outputs;
    VEC(Expr *) clip_planes; /* float4s; the dot product of each with the position is an output */
    bool has_early_depth;    /* [earlydepthstencil] */
    bool waves_include_helper_lanes;
    uint32_t threads[3];
    struct {
        uint32_t min, max, preferred; /* 0 where not given */
    } wave_size;
    struct {
        const struct Token *tokens;
        uint32_t count;
    } root_signature; /* the strings of [RootSignature], which rootsig/ parses */
} Entry;

static inline bool entry_is_shader(const Entry *entry) {
    return entry->stage != STAGE_LIBRARY;
}

typedef struct Program {
    VEC(Entry) entries;
    Resources resources;          /* in the order of declaration */
    VEC(const Type *) heap_types; /* of the resources that any function takes from a heap */
    VEC(Var *) statics;           /* globals and members, in the order of initialisation */
    BytesMap member_turns;        /* see sema/interface/member_order/member_order.h */
    uint32_t var_count, function_count;
} Program;
