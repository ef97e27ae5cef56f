/* Replaces malloc with one that fails on request. */
#pragma once

#include <stdbool.h>

/* Whether all allocations fail after the first that does. */
extern bool fails_for_good;
/* An entry that fails must set this, if it was told that memory ran out. */
extern bool has_said_why;

/* Calls `entry` in one new process after another, with its first allocation failing, then its
 * second, and so on. It must release all that it took. Returns an exit status. */
int fail_each_allocation(bool (*entry)(void));
