#include "driver/profiles.h"

#include "dxil/models.h"
#include "support/text.h"

#include <ctype.h>
#include <strings.h>

#define ROOT_SIGNATURE_PREFIX "rootsig"

enum {
    OLDEST_MAJOR = 4,
    DXIL_MAJOR = 6,
    OLDEST_LIBRARY_MODEL = 3,
    OFFLINE_MINOR = 15, /* the x of lib_6_x */
};

typedef struct Versions {
    uint32_t major, oldest_minor, newest_minor;
} Versions;

/* The versions that hlslc compiles. */
static const Versions OURS[] = {
    [TARGET_SHADER] = {DXIL_MAJOR, 0, NEWEST_MODEL},
    [TARGET_LIBRARY] = {DXIL_MAJOR, OLDEST_LIBRARY_MODEL, NEWEST_MODEL},
    [TARGET_ROOT_SIGNATURE] = {1, 0, NEWEST_ROOT_SIGNATURE},
};

static TargetKind target_of(Stage stage) {
    return stage == STAGE_LIBRARY ? TARGET_LIBRARY : TARGET_SHADER;
}

static bool is_of_fxc(Profile profile) {
    return profile.target == TARGET_SHADER && profile.major >= OLDEST_MAJOR &&
           profile.major < DXIL_MAJOR && profile.minor <= 1;
}

/* "_6_0", "_6_10" or "_6_x". */
static bool parse_version(const char *text, Profile *profile) {
    if (text[0] != '_' || !isdigit((unsigned char)text[1]) || text[2] != '_')
        return false;
    profile->major = (uint32_t)(text[1] - '0');
    text += strlen("_6_");
    uint32_t tens = text[0] == '1' && text[1];
    text += tens;
    profile->minor = *text == 'x' ? OFFLINE_MINOR : 10 * tens + (uint32_t)(*text - '0');
    return (isdigit((unsigned char)*text) || (*text == 'x' && !tens)) && !text[1];
}

static bool parse_prefix(const char **text, Profile *profile) {
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        *profile = (Profile){target_of(stage), stage};
        if (*stage_info[stage].profile && text_take_prefix(text, stage_info[stage].profile))
            return true;
    }
    *profile = (Profile){TARGET_ROOT_SIGNATURE, STAGE_COMPUTE};
    return text_take_prefix(text, ROOT_SIGNATURE_PREFIX);
}

bool profile_parse(const char *text, Profile *profile) {
    return parse_prefix(&text, profile) && parse_version(text, profile) &&
           (profile->major == OURS[profile->target].major || is_of_fxc(*profile));
}

bool profile_is_ours(Profile profile) {
    Versions ours = OURS[profile.target];
    return stage_info[profile.stage].is_compiled && profile.minor >= ours.oldest_minor &&
           profile.minor <= ours.newest_minor;
}

static void print_versions(Buffer *text, const char *prefix, TargetKind target) {
    Versions ours = OURS[target];
    buffer_print(text, "%s%s_%u_%u to %s_%u_%u", text->size ? ", " : "", prefix, ours.major,
                 ours.oldest_minor, prefix, ours.major, ours.newest_minor);
}

const char *profiles_that_are_ours(Arena *arena) {
    Buffer text = {.arena = arena};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (stage_info[stage].is_compiled && *stage_info[stage].profile)
            print_versions(&text, stage_info[stage].profile, target_of(stage));
    print_versions(&text, ROOT_SIGNATURE_PREFIX, TARGET_ROOT_SIGNATURE);
    return buffer_text(&text);
}

bool profile_apply(Profile profile, Options *options) {
    options->is_root_signature = profile.target == TARGET_ROOT_SIGNATURE;
    options->stage = profile.stage;
    if (options->is_root_signature)
        options->root_signature_version = profile.minor;
    else if (!is_of_fxc(profile))
        options->shader_model = profile.minor;
    else if (profile.major == OLDEST_MAJOR || profile.minor == 0)
        options->legacy_resource_reservation = true; /* as before shader model 5.1 */
    return is_of_fxc(profile);
}

static bool names_stage_of_dxc(const Name *quoted) {
    for (const StageInfo *stage = stage_info; stage < stage_info + STAGE_COUNT; stage++) {
        const char *rest = quoted->text + 1;
        if (text_take_prefix(&rest, stage->name) && *rest == '"')
            return !stage->is_compiled;
    }
    return false;
}

bool library_has_entry_for_dxc(Tokens tokens) {
    for (const Token *t = tokens.items; t->kind != TOKEN_END; t++)
        if (t[0].kind == '[' && t[1].kind == TOKEN_IDENTIFIER && t[2].kind == '(' &&
            t[3].kind == TOKEN_STRING && strcasecmp(t[1].text->text, "shader") == 0 &&
            names_stage_of_dxc(t[3].text))
            return true;
    return false;
}
