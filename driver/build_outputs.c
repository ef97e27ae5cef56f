#include "driver/build_outputs.h"

#include "support/diagnostics.h"
#include "support/path.h"

#include <string.h>

enum { BYTES_PER_LINE = 12 };

Bytes output_header(Job *job) {
    Compiler *c = &job->compiler;
    const char *name = job->invocation->array_name;
    if (!name)
        name = arena_format(&c->arena, "g_%s", c->options->entry);
    if (!*name || name[text_identifier_length(name)])
        diag_fatal(c, NO_LOC, "the header's array needs a C identifier as its name, found '%s'",
                   name);
    Bytes container = job->outputs[HLSLC_CONTAINER];
    Buffer text = {.arena = &c->arena};
    buffer_print(&text, "const unsigned char %s[] = {", name);
    for (size_t i = 0; i < container.size; i++) {
        if (i % BYTES_PER_LINE == 0)
            buffer_append(&text, "\n ", strlen("\n "));
        /* A call of printf for each byte would take as long as the compile. */
        static const char DIGITS[] = "0123456789abcdef";
        uint8_t byte = container.data[i];
        const char item[] = {' ', '0', 'x', DIGITS[byte / 16], DIGITS[byte % 16], ','};
        buffer_append(&text, item, sizeof item - (i + 1 == container.size));
    }
    buffer_print(&text, "\n};\n");
    return buffer_text_bytes(&text);
}

/* Before an escaped character, backslashes are doubled; elsewhere they stand for themselves. */
static void print_rule_path(Compiler *c, Buffer *rule, const char *path) {
    if (strpbrk(path, "\r\n"))
        diag_fatal(c, NO_LOC, "a depfile cannot name '%s', which has a line break", path);
    size_t backslashes = 0;
    for (const char *at = path; *at; at++) {
        bool ends_drive = *at == ':' && at < path + path_root_length(path);
        if (strchr(" \t#:", *at) && !ends_drive)
            memset(buffer_extend(rule, backslashes + 1), '\\', backslashes + 1);
        else if (*at == '$')
            buffer_u8(rule, '$');
        backslashes = *at == '\\' ? backslashes + 1 : 0;
        buffer_u8(rule, (uint8_t)*at);
    }
}

/* The first output that is a file; or, as in DXC, the input. */
static const char *rule_target(const Invocation *invocation) {
    if (invocation->rule_target)
        return invocation->rule_target;
    for (HlslcOutput output = 0; output < HLSLC_DEPENDENCIES; output++) {
        const char *path = invocation->options.outputs[output];
        if (path && strcmp(path, STANDARD_OUTPUT) != 0)
            return path;
    }
    const char *structs = invocation->options.outputs[HLSLC_STRUCTS];
    return structs && strcmp(structs, STANDARD_OUTPUT) != 0 ? structs : invocation->options.input;
}

/* The input is the first, unless it is standard input. */
static Strings files_read(Job *job) {
    Compiler *c = &job->compiler;
    Strings paths = {0};
    for (uint32_t i = job->invocation->reads_standard_input; i < c->sources->files.count; i++)
        VEC_PUSH(&c->arena, paths, c->sources->files.items[i]->path);
    options_list_attachments(&c->arena, c->options, &paths);
    return paths;
}

Bytes output_dependencies(Job *job) {
    Compiler *c = &job->compiler;
    Strings paths = files_read(job);
    Buffer rule = {.arena = &c->arena};
    print_rule_path(c, &rule, rule_target(job->invocation));
    buffer_u8(&rule, ':');
    for (uint32_t i = 0; i < paths.count; i++) {
        buffer_print(&rule, i ? " \\\n  " : " ");
        print_rule_path(c, &rule, paths.items[i]);
    }
    buffer_u8(&rule, '\n');
    uint32_t first_include = !job->invocation->reads_standard_input;
    for (uint32_t i = first_include; job->invocation->phony_rules && i < paths.count; i++) {
        print_rule_path(c, &rule, paths.items[i]);
        buffer_print(&rule, ":\n");
    }
    return buffer_text_bytes(&rule);
}

/* In DXC's words, which build tools search for. */
Bytes output_includes(Job *job) {
    Compiler *c = &job->compiler;
    Buffer text = {.arena = &c->arena};
    for (uint32_t i = 1; i < c->sources->files.count; i++) {
        buffer_print(&text, "; Opening file [");
        text_print_on_one_line(&text, c->sources->files.items[i]->path);
        buffer_print(&text, "], stack top [%u]\n", i - 1);
    }
    return buffer_text_bytes(&text);
}

static void print_time(Buffer *text, const char *name, uint64_t nanoseconds, uint64_t total) {
    buffer_print(text, ";   %-14s %9.3f ms %5.1f%%\n", name, (double)nanoseconds / 1e6,
                 100.0 * (double)nanoseconds / (double)total);
}

/* Its lines are comments, since they may follow a listing. */
Bytes output_time_report(Job *job) {
#define PHASE_NAME(id, name) name,
    static const char *const NAMES[] = {EACH_PHASE(PHASE_NAME)};
#undef PHASE_NAME
    uint64_t total = 0;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        total += job->phase_nanoseconds[phase];
    Buffer text = {.arena = &job->compiler.arena};
    buffer_print(&text, "; Time by stage:\n");
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        if (job->phase_nanoseconds[phase])
            print_time(&text, NAMES[phase], job->phase_nanoseconds[phase], total);
    print_time(&text, "total", total, total);
    if (job->shared_token_count)
        buffer_print(&text, "; An earlier job had checked the first %u tokens.\n",
                     job->shared_token_count);
    return buffer_text_bytes(&text);
}
