/* Reads the signatures of an entry from its metadata, and spells what they hold. */
#pragma once

#include "reflection/outline.h"
#include "reflection/reflection.h"

/* `entry` is one of dx.entryPoints. */
void signatures_read(Arena *arena, const Outline *outline, const Node *entry,
                     ReflectedSignature signatures[SIGNATURE_COUNT]);

/* Such as "xy" for the mask 3. With `keeps_places`, a space stands for each missing column. */
const char *mask_letters(Arena *arena, uint8_t mask, bool keeps_places);
/* As HLSL's modifiers say it; empty for none. */
const char *interpolation_name(Interpolation mode);
