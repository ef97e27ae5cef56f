/* Additions to the linker's own script for the hlslc executable. */
SECTIONS {
    /* This constructor sets 72 KiB aside for C++ exceptions, which LLVM does not use. */
    /DISCARD/ : { *libstdc++.a:eh_alloc.o(.init_array) }

    /* A compile runs a tenth of the code that is linked. Kept together, that takes a few page
     * faults instead of one for nearly every 64 KiB of the file. */
    .text.hot : {
        *(.text.startup .text.startup.*)
        INCLUDE hot-code.ld
    }
}
INSERT BEFORE .text;
