/* Stands for dxc. It notes its arguments in a new file of the folder `calls`, and writes its own
 * name to the file after -Fo. The variable MOCK names what else it does. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MORE_THAN_A_PIPE_HOLDS = 200000, FAILURE_STATUS = 5, LINGERING_SECONDS = 600 };

static void note_call(char **words) {
    char name[32];
    int file = -1;
    for (int number = 0; file < 0 && number < 1000; number++) {
        snprintf(name, sizeof name, "calls/%03d", number);
        file = open(name, O_WRONLY | O_CREAT | O_EXCL, 0666);
    }
    FILE *call = fopen(name, "wb");
    for (; *words; words++)
        fwrite(*words, strlen(*words) + 1, 1, call);
    fclose(call);
    close(file);
}

static void shout(FILE *stream, char letter) {
    static char line[MORE_THAN_A_PIPE_HOLDS];
    fwrite(memset(line, letter, sizeof line), sizeof line, 1, stream);
    fputc('\n', stream);
}

static int act(const char *name) {
    if (strcmp(name, "shout") == 0) {
        shout(stderr, 'e');
        shout(stdout, 'o');
    } else if (strcmp(name, "crash") == 0) {
        __builtin_trap();
    } else if (strcmp(name, "linger") == 0) {
        /* The pipe stays open for as long as this lives. */
        FILE *pipe = fopen("alive", "wb");
        fputc('!', pipe);
        fflush(pipe);
        sleep(LINGERING_SECONDS);
    } else {
        fprintf(stderr, "%s\n", name);
    }
    return FAILURE_STATUS;
}

int main(int argc, char **argv) {
    note_call(argv + 1);
    const char *action = getenv("MOCK");
    if (action)
        return act(action);
    for (int i = 1; i + 1 < argc; i++) {
        FILE *output = strcmp(argv[i], "-Fo") == 0 ? fopen(argv[i + 1], "wb") : NULL;
        if (output) {
            fputs(argv[0], output);
            fclose(output);
        }
    }
    return EXIT_SUCCESS;
}
