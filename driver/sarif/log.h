/* A SARIF log, of one compile or of a whole command. */
#pragma once

#include "support/compiler.h"
#include "support/system.h"

/* Any thread may add to it. Zeroed, it is empty. Release its arena. */
typedef struct SarifLog {
    Monitor monitor;
    Arena arena;
    VEC(struct SarifPart) parts;
} SarifLog;

/* The messages of a compile that has ended. Those of the lowest `order` come first. */
void sarif_log_add_compile(SarifLog *log, uintptr_t order, Compiler *c);
/* What has no place in a shader, in the form of a Report, becomes a notification. */
void sarif_log_add_text(SarifLog *log, Bytes text);
/* A result that several compiles have given appears once. */
Bytes sarif_log_write(SarifLog *log, Arena *arena, bool has_succeeded);
