/* A console that holds a command's messages back, to give them as one SARIF log at its end. */
#pragma once

#include "driver/sarif/log.h"

typedef struct SarifConsole {
    HlslcConsole console; /* stands for the outer one */
    const HlslcConsole *outer;
    SarifLog log;
} SarifConsole;

/* `sarif` is zero, and does not move until it is closed. */
void sarif_console_open(SarifConsole *sarif, const HlslcConsole *outer);
/* Gives the log to the outer console; an empty one only if `gives_empty_log`. False if there was no
 * memory for that. */
bool sarif_console_close(SarifConsole *sarif, bool has_succeeded, bool gives_empty_log);
