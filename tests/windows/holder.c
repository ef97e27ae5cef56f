/* usage: holder FILE SHARING
 *
 * Keeps a file open until its standard input ends, and then prints what the file holds. SHARING is
 * what it lets others do: any of the letters r, w and d, for reading, writing and deleting. */
#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int argc, char **argv) {
    assert(argc == 3);
    DWORD sharing = (strchr(argv[2], 'r') ? FILE_SHARE_READ : 0) |
                    (strchr(argv[2], 'w') ? FILE_SHARE_WRITE : 0) |
                    (strchr(argv[2], 'd') ? FILE_SHARE_DELETE : 0);
    HANDLE file = CreateFileA(argv[1], GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    assert(file != INVALID_HANDLE_VALUE);
    puts("held");
    fflush(stdout);
    while (getchar() != EOF)
        continue;
    char start[5] = "";
    assert(ReadFile(file, start, sizeof start - 1, &(DWORD){0}, NULL));
    puts(start);
}
