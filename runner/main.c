/* hlslc-run's command line. */
#include "runner/compare/compare.h"
#include "runner/pipeline/pipeline.h"
#include "support/system.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>

#define PROGRAM_NAME "hlslc-run"
enum { DEFAULT_STEP_LIMIT = 50000000 };

static const char usage[] =
    "Runs a compute, vertex or pixel shader on the CPU.\n"
    "\n"
    "  hlslc-run [options] pipeline.yaml [shader.dxil...]   run it, print buffers, check Results\n"
    "  hlslc-run --init shader.dxil...                      print a pipeline to start from\n"
    "  hlslc-run [options] --compare a.dxil b.dxil          tell whether two compute the same\n"
    "\n"
    "  --shaders FOLDER look there for a pass's Shader, before the pipeline's own folder\n"
    "  --output FOLDER  write a pipeline's files there (default: the current folder)\n"
    "  --wave-size N    4, 8, ... 128 lanes, unless the shader has [WaveSize] (default 32)\n"
    "  --strict         fail a pipeline on a warning\n"
    "  --quiet          do not print a pipeline's buffers\n"
    "  --step-limit N   instructions that the waves of a pipeline's group may run (default %d)\n"
    "  --follow X,Y,Z   print the loads, stores and branches of one thread, pixel or vertex\n"
    "  --progress N     tell how far a run has got every N seconds (default %d)\n"
    "  --seed N         choose other inputs for --compare\n"
    "\n"
    "Exit status: 0 success or same, 1 mismatch or different, 2 undecided, 3 error.\n";

typedef struct CommandLine {
    int count;
    char **arguments;
} CommandLine;

typedef struct Request {
    bool wants_help, compares, starts_pipeline;
    RunOptions run;
    Observer observer;
    uint64_t seed;
} Request;

enum {
    HELP = 1,
    COMPARE,
    INIT,
    SHADERS,
    OUTPUT,
    WAVE_SIZE,
    STRICT,
    QUIET,
    STEP_LIMIT,
    FOLLOW,
    PROGRESS,
    SEED,
    IGNORED
};

static const struct option options[] = {
    {"help", no_argument, NULL, HELP},
    {"compare", no_argument, NULL, COMPARE},
    {"init", no_argument, NULL, INIT},
    {"shaders", required_argument, NULL, SHADERS},
    {"output", required_argument, NULL, OUTPUT},
    {"wave-size", required_argument, NULL, WAVE_SIZE},
    {"strict", no_argument, NULL, STRICT},
    {"quiet", no_argument, NULL, QUIET},
    {"step-limit", required_argument, NULL, STEP_LIMIT},
    {"follow", required_argument, NULL, FOLLOW},
    {"progress", required_argument, NULL, PROGRESS},
    {"seed", required_argument, NULL, SEED},
    /* The offloader's, which ask a driver for checks. */
    {"debug-layer", no_argument, NULL, IGNORED},
    {"validation-layer", no_argument, NULL, IGNORED},
    {0},
};

static uint64_t read_number(Session *session, const char *text) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (errno || end == text || *end || *text == '-')
        session_fail(session, PROGRAM_NAME, "found '%s', expected a whole number", text);
    return number;
}

static uint32_t read_wave_size(Session *session, const char *text) {
    uint64_t size = read_number(session, text);
    if (size < MIN_WAVE_SIZE || size > MAX_WAVE_SIZE || size & (size - 1))
        session_fail(session, PROGRAM_NAME, "a wave size is a power of two from %d to %d, not %s",
                     MIN_WAVE_SIZE, MAX_WAVE_SIZE, text);
    return size;
}

/* "3" is "3,0,0". */
static void read_followed(Session *session, const char *text, Observer *observer) {
    const char *next = text;
    *observer = (Observer){.follows = true, .progress_seconds = observer->progress_seconds};
    for (uint32_t axis = 0; axis < 3; axis++) {
        size_t length = strcspn(next, ",");
        uint64_t id = read_number(session, arena_string(&session->arena, next, length));
        if (id > UINT32_MAX)
            break;
        observer->followed[axis] = id;
        if (!next[length])
            return;
        next += length + 1;
    }
    session_fail(session, PROGRAM_NAME, "found '%s', expected a thread's ID such as 3,4,0", text);
}

/* Leaves the files in the arguments from `optind` on. */
static Request read_options(Session *session, const CommandLine *line) {
    Request request = {.run = {.step_limit = DEFAULT_STEP_LIMIT, .output_folder = ""},
                       .observer.progress_seconds = DEFAULT_PROGRESS_SECONDS};
    for (;;) {
        switch (getopt_long_only(line->count, line->arguments, ":", options, NULL)) {
        case -1: return request;
        case HELP: request.wants_help = true; break;
        case COMPARE: request.compares = true; break;
        case INIT: request.starts_pipeline = true; break;
        case SHADERS: VEC_PUSH(&session->arena, request.run.shader_folders, optarg); break;
        case OUTPUT: request.run.output_folder = optarg; break;
        case WAVE_SIZE: request.run.wave_size = read_wave_size(session, optarg); break;
        case STRICT: request.run.is_strict = true; break;
        case QUIET: request.run.is_quiet = true; break;
        case STEP_LIMIT: request.run.step_limit = read_number(session, optarg); break;
        case FOLLOW: read_followed(session, optarg, &request.observer); break;
        case PROGRESS: request.observer.progress_seconds = read_number(session, optarg); break;
        case SEED: request.seed = read_number(session, optarg); break;
        case IGNORED: break;
        case ':':
            session_fail(session, PROGRAM_NAME, "'%s' needs a value", line->arguments[optind - 1]);
        default:
            session_fail(session, PROGRAM_NAME, "unknown option '%s'; see --help",
                         line->arguments[optind - 1]);
        }
    }
}

static InputFiles read_files(Session *session, const CommandLine *line, const Request *request) {
    int count = line->count - optind;
    if (request->compares && request->starts_pipeline)
        session_fail(session, PROGRAM_NAME, "--init cannot stand beside --compare");
    if (request->compares ? count != 2 : count < 1)
        session_fail(session, PROGRAM_NAME, "found %d files, expected %s; see --help", count,
                     request->compares          ? "2"
                     : request->starts_pipeline ? "a container"
                                                : "a pipeline");
    InputFiles files = {0};
    for (int i = optind; i < line->count; i++)
        VEC_PUSH(&session->arena, files, session_read(session, line->arguments[i]));
    return files;
}

static Status run_command(Session *session, const void *argument) {
    const CommandLine *line = argument;
    Request request = read_options(session, line);
    request.run.observer = &request.observer;
    if (request.wants_help) {
        buffer_print(&session->output, usage, DEFAULT_STEP_LIMIT, DEFAULT_PROGRESS_SECONDS);
        return STATUS_SUCCESS;
    }
    InputFiles files = read_files(session, line, &request);
    if (request.starts_pipeline) {
        pipeline_print_starter(session, files);
        return STATUS_SUCCESS;
    }
    if (request.compares) {
        const Program *first = program_load(session, files.items[0]);
        return compare_programs(session, first, program_load(session, files.items[1]),
                                (CompareOptions){request.run.wave_size, request.seed});
    }
    request.run.containers = (InputFiles){files.items + 1, files.count - 1};
    return pipeline_run(session, files.items[0], request.run);
}

int main(int argc, char **argv) {
    Session session;
    session_open(&session);
    Status status = session_run(&session, run_command, &(CommandLine){argc, argv});
    int error = system_write_stream(STREAM_OUTPUT, buffer_bytes(&session.output));
    if (error) {
        buffer_print(&session.messages, PROGRAM_NAME ": error: cannot write the output: %s\n",
                     system_error_text(error));
        status = STATUS_ERROR;
    }
    system_write_stream(STREAM_ERROR, buffer_bytes(&session.messages));
    system_exit(status);
}
