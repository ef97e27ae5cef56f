/* What the hlslc executable does, and leaves undone, before main. */
#include "support/system.h"

/* Before LLVM's constructors, which allocate. */
__attribute__((constructor(101))) static void tune_heap(void) {
    system_tune_heap();
}

/* LLVM's constructors would enter their options into the tables of its command-line parser,
 * which hlslc never runs. The options still get their default values. The linker's --wrap sends the
 * calls here. */
void skip_option_registration(void) __asm__("__wrap__ZN4llvm2cl6Option11addArgumentEv");
void skip_option_registration(void) {
}
