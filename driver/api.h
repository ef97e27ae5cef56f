/* hlslc_compile, for an interface that has other defaults than hlslc.h. */
#pragma once

#include "driver/invocation.h"

typedef struct ApiDefaults {
    /* Says what is wanted, before the options are settled. It runs under a memory guard. */
    void (*prepare)(const HlslcRequest *request, Invocation *invocation);
    bool spells_paths_as_written; /* as in SourceInput */
} ApiDefaults;

HlslcResult *api_compile(const HlslcRequest *request, ApiDefaults defaults);
