/* A struct that is copied out of a buffer is read only where its members are used; see
 * env_snapshot. That is too late for a derivative:
 *
 *     Decal decal = decals[index];
 *     if (is_covered) color = image.Sample(filter, decal.uv);
 *
 * The neighbours that skip the branch must have `decal.uv` too, so that read goes back up. */
#pragma once

#include "codegen/emit/place.h"

/* The place, which now stands for a copy that the source makes here. */
Place late_reads_begin(Emitter *e, Place place);
/* Says that these scalars were just read from such a place. */
void late_reads_note(Emitter *e, const Place *leaf, const LLVMValueRef *scalars);
/* Call when the function is complete. */
void late_reads_restore(Emitter *e);
