/* Makes a reflection object, which keeps nothing of the bytes that it was made from. */
#pragma once

#include "dxcompiler/com.h"
#include "support/buffer.h"

/* `part` is a DXIL, ILDB or STAT part. A library's functions are in `runtime_data`. */
HResult reflect_program(Bytes part, Bytes runtime_data, const Guid *iid, void **reflection);
/* Of a container, a debug file, the output of -Fre, or one of those parts alone. */
HResult reflect_bytes(Bytes bytes, const Guid *iid, void **reflection);
