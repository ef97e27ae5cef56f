/* A tool of the build: prints the option table as the manual page, or as docs/options.md. */
#include "driver/option_table.h"
#include "driver/version.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char MAN_START[] =
    ".TH HLSLC 1 \"\" \"hlslc " HLSLC_VERSION "\"\n"
    ".SH NAME\n"
    "hlslc \\- compile HLSL compute, vertex and pixel shaders to signed DXIL containers\n"
    ".SH SYNOPSIS\n"
    ".B hlslc\n"
    "[\\fIoptions\\fR] \\fB\\-T\\fR \\fIprofile\\fR \\fIinput\\fR\n"
    ".br\n"
    ".B hlslc\n"
    "[\\fIoptions\\fR] \\fB\\-\\-batch\\fR \\fIfile\\fR\n"
    ".SH DESCRIPTION\n"
    "hlslc takes the command line of Microsoft's dxc.\n"
    "An option starts with \\- or /, and its value is joined to it or follows it.\n"
    "\\fB@\\fIfile\\fR stands for the arguments in that file,\n"
    "and an output named \\- goes to standard output.\n"
    ".PP\n"
    "With \\fB\\-D\\fR NAME={a,b} or \\fB\\-E\\fR {a,b}, the input is compiled once for each\n"
    "value if the name of an output has {NAME} or {entry} in it.\n"
    ".SH OPTIONS\n";

static const char MAN_END[] = ".SH EXIT STATUS\n"
                              "0 if every job succeeded, and otherwise 1; or DXC's, if the only\n"
                              "job was handed over.\n"
                              ".SH SEE ALSO\n"
                              ".BR hlslc\\-run (1)\n";

static const char MARKDOWN_START[] =
    "# Options\n\n"
    "[The command line](command-line.md) tells how they are written. This page is made from\n"
    "`driver/options.def` by `ninja -C build update-docs`.\n";

/* Roff would set a plain dash as a hyphen. */
static void print_roff_line(const char *text) {
    for (; *text; text++) {
        if (*text == '-')
            putchar('\\');
        putchar(*text);
    }
    putchar('\n');
}

static void print_man_row(Arena *arena, const OptionRow *row) {
    if (row->action == ACTION_SECTION) {
        printf(".SS %s\n", row->help);
        return;
    }
    puts(".TP");
    print_roff_line(option_synopsis(arena, row, "\\fB", "\\fR"));
    print_roff_line(row->help);
}

static void print_markdown_row(Arena *arena, const OptionRow *row) {
    if (row->action == ACTION_SECTION)
        printf("\n## %s\n\n| Option | Meaning |\n|---|---|\n", row->help);
    else
        printf("| %s | %s |\n", option_synopsis(arena, row, "`", "`"), row->help);
}

int main(int argc, char **argv) {
    bool is_markdown = argc > 1 && strcmp(argv[1], "--markdown") == 0;
    Arena arena = {0};
    fputs(is_markdown ? MARKDOWN_START : MAN_START, stdout);
    for (const OptionRow *row = OPTION_TABLE; !option_is_end(row); row++)
        if (row->action != ACTION_ALIAS)
            (is_markdown ? print_markdown_row : print_man_row)(&arena, row);
    fputs(is_markdown ? "" : MAN_END, stdout);
    arena_free(&arena);
    return EXIT_SUCCESS;
}
