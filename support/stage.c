#include "support/stage.h"

const StageInfo stage_info[STAGE_COUNT] = {
#define STAGE(id, profile, name, is_compiled) {profile, name, is_compiled},
#include "support/stages.def"
#undef STAGE
};
