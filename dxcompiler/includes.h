/* IDxcIncludeHandler: the default one, and asking the host's. */
#pragma once

#include "dxcompiler/blob.h"

HResult include_handler_create(IDxcIncludeHandler **handler);
/* Whether all that it does is to read the disk. It may be NULL. */
bool include_handler_is_default(IDxcIncludeHandler *handler);

/* These give no blob if the handler has no such file. The first spells the path as DXC would, and
 * gives UTF-8; the second leaves both as they are. */
HResult include_handler_read_text(IDxcIncludeHandler *handler, const char *path, IDxcBlob **text);
HResult include_handler_read_bytes(IDxcIncludeHandler *handler, const char *path, IDxcBlob **bytes);
