#include "dxil/semantics.h"

const SemanticInfo semantic_info[SV_COUNT] = {
#define SEMANTIC(id, name, vs_in, vs_out, ps_in, ps_out, cs_in, model, type, ...) \
    {name,                                                                        \
     {ROLE_##vs_in, ROLE_##vs_out, ROLE_##ps_in, ROLE_##ps_out, ROLE_##cs_in},    \
     model,                                                                       \
     TAKES_##type,                                                                \
     __VA_ARGS__},
#include "dxil/semantics.def"
#undef SEMANTIC
};
