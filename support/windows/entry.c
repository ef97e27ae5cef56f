/* Where a program starts. It gives main its arguments in UTF-8, and binary standard streams. */
#include "support/windows/unused_imports.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* These would load ole32 and shell32, and the whole desktop with them, at each start. */
UNUSED_IMPORT(CoCreateInstance);
UNUSED_IMPORT(CoInitializeEx);
UNUSED_IMPORT(CoTaskMemFree);
UNUSED_IMPORT(CoUninitialize);
UNUSED_IMPORT(ILCreateFromPathW);
UNUSED_IMPORT(ILFree);
UNUSED_IMPORT(SHCreateItemFromIDList);
UNUSED_IMPORT(SHGetKnownFolderPath);

int main(int argc, char **argv);
int wmain(int argc, wchar_t **wide_argv);

static void *allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block)
        exit(EXIT_FAILURE);
    return block;
}

int wmain(int argc, wchar_t **wide_argv) {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    char **argv = allocate((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide_argv[i], -1, NULL, 0, NULL, NULL);
        argv[i] = allocate((size_t)size, 1);
        WideCharToMultiByte(CP_UTF8, 0, wide_argv[i], -1, argv[i], size, NULL, NULL);
    }
    return main(argc, argv);
}
