/* What the hlslc executable does, and leaves undone, before main. */
#include "support/system.h"

/* Before LLVM's constructors, which allocate. */
__attribute__((constructor(101))) static void tune_heap(void) {
    system_tune_heap();
}

/* The linker's --wrap sends calls to the functions below instead. */

/* LLVM's constructors would enter some hundred options into the tables of its command-line parser,
 * which hlslc never runs. The options still get their default values. */
void skip_option_registration(void) __asm__("__wrap__ZN4llvm2cl6Option11addArgumentEv");
void skip_option_registration(void) {
}

/* main leaves by system_exit, so no destructor would be called. */
int skip_destructor_registration(void) __asm__("__wrap___cxa_atexit");
int skip_destructor_registration(void) {
    return 0;
}
