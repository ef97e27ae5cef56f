/* The profiles of -T, and which of their jobs hlslc does itself. support/stages.def says so of
 * the stages. */
#pragma once

#include "lexer/token.h"

typedef enum { TARGET_SHADER, TARGET_LIBRARY, TARGET_ROOT_SIGNATURE } TargetKind;

typedef struct Profile {
    TargetKind target;
    Stage stage;
    uint32_t major, minor;
} Profile;

/* False if DXC has no such stage or major version either. */
bool profile_parse(const char *text, Profile *profile);
bool profile_is_ours(Profile profile);
/* For the messages of a refusal: "cs_6_0 to cs_6_9, ...". */
const char *profiles_that_are_ours(Arena *arena);
/* Like DXC, it takes FXC's profiles for shader model 6.0. Returns whether it was one of those. */
bool profile_apply(Profile profile, Options *options);

/* Whether a library has `[shader("stage")]` for a stage that is not ours. Unlike sema, this can
 * tell of a source that hlslc cannot parse. */
bool library_has_entry_for_dxc(Tokens tokens);
