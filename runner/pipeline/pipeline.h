/* A pipeline file: data, the passes that run over it, and what they must make of it. Its form
 * extends that of llvm/offload-test-suite. */
#pragma once

#include "reflection/reflection.h"
#include "runner/images/image.h"
#include "runner/machine/dispatch.h"
#include "runner/pipeline/data.h"

typedef VEC(InputFile) InputFiles;

typedef struct RunOptions {
    uint32_t wave_size;  /* 0 for the default */
    uint64_t step_limit; /* for each group */
    bool is_strict, is_quiet;
    Observer *observer; /* may be NULL */
    InputFiles containers;
    Strings shader_folders;
    const char *output_folder; /* NULL if the pipeline may neither read nor write a file */
} RunOptions;

/* Runs the passes, prints and saves the buffers, and applies the Results. */
Status pipeline_run(Session *session, InputFile file, RunOptions options);
/* starter.c: prints a pipeline with a pass for each container. */
void pipeline_print_starter(Session *session, InputFiles containers);

/* The rest is shared by the files that do that. */

typedef struct Shader {
    InputFile file;
    const Program *program;
    const Reflection *reflection; /* NULL until it is asked for */
    bool is_run;
} Shader;

typedef struct Output {
    const char *path;
    Node node; /* that asks for it */
} Output;

typedef struct Pipeline {
    Document *document;
    Arena *arena;
    Node root;
    RunOptions options;
    VEC(Shader *) shaders; /* those of the command line come first */
    VEC(DataBuffer) buffers;
    DataFormat named_formats[FORMAT_COUNT]; /* each is made when it is first used */
    Map primitives;                         /* Primitives, by the node of their BLAS */
    Strings inputs;
    VEC(Output) outputs;
    Arena scratch; /* for one file or one pass at a time */
} Pipeline;

/* A buffer's counter outlives a pass, so a resource takes it and gives it back. */
typedef struct CounterLink {
    Resource *resource;
    DataBuffer *buffer;
    uint32_t element, start;
} CounterLink;

/* One dispatch or draw. */
typedef struct Pass {
    Pipeline *pipeline;
    Node node;       /* an entry of Passes, or the root if there is no such list */
    uint32_t number; /* from 1 */
    Shader *shader;
    Dispatch dispatch;
    const uint8_t *indirect_counts; /* or NULL */
    BytesMap bound;                 /* Resource, by Binding */
    Map fillers; /* by ReflectedResource: the Resource of each element that is not bound */
    VEC(CounterLink) counters;
    Map hazards; /* the instructions at which one was reported */
    bool uses_names;
    Strings unbound_names; /* notes for a failure of the run */
} Pass;

typedef VEC(Pass *) Passes;

/* files.c */
/* A path of the pipeline's, which is relative to its folder. */
const char *use_input(Pipeline *p, Node name);
/* This one is relative to the output folder. */
const char *use_output(Pipeline *p, Node node, const char *name);
const char *path_in_folder(Arena *arena, const char *folder, const char *name);
const char *path_beside_pipeline(const Pipeline *p, Node node);
/* Refuses an output that is also an input or another output. */
void check_outputs(Pipeline *p);

/* shaders.c */
Shader *shader_load(Session *session, InputFile container);
/* A resource whose name was stripped is named for its register. */
const Reflection *shader_reflection(Session *session, Shader *shader);
Shader *find_shader(Pipeline *p, Node pass);
void check_all_shaders_run(Pipeline *p);

/* buffers.c */
void read_buffers(Pipeline *p);
DataBuffer *find_buffer(Pipeline *p, Node name);
/* A copy, with data of its own. */
DataBuffer *buffer_like(Pipeline *p, const DataBuffer *model);
DataFormat find_dxgi_format(Pipeline *p, NamedFormat named);
DataFormat read_format(Pipeline *p, Node name);
/* These give the buffer its data. If it has a size already, they must agree with that. */
void read_data(Pipeline *p, DataBuffer *buffer, Node data);
void allocate_data(Pipeline *p, DataBuffer *buffer, Node node, uint64_t element_size);
void allocate_texture(Pipeline *p, DataBuffer *buffer, Node node);

/* buffer_files.c */
/* The buffer may lack a format and a size, which an image then gives it. */
void load_buffer(Pipeline *p, DataBuffer *buffer, Node node, const char *path);
/* Fails unless the kind of file that `path` names can hold the buffer. */
void check_file_kind(Pipeline *p, const DataBuffer *buffer, Node node, const char *path);
void save_buffer(Pipeline *p, const DataBuffer *buffer, Node node, const char *path);
void save_image(Pipeline *p, const Image *image, Node node, const char *path);

/* pictures.c: a texture's picture is its finest level, with the slices one below the other. */
bool buffer_is_picture(const DataBuffer *buffer);
/* The one that holds the image's samples as they are. */
NamedFormat image_format(const Image *image);
void image_to_buffer(const Image *image, DataBuffer *buffer);
/* It has no samples yet. */
Image buffer_image(const DataBuffer *buffer, ImageKind kind);
void buffer_to_image(const DataBuffer *buffer, Image *image);

/* passes.c */
/* In the order in which they run, so one that is repeated is there more than once. */
Passes read_passes(Pipeline *p);
/* False after an error. */
bool run_pass(Pass *pass);

/* group_count.c */
#define DISPATCH_KEYS "Groups Threads Indirect DispatchParameters"
void read_group_count(Pass *pass);
/* Once the earlier passes have run. */
void update_group_count(Pass *pass);

/* draw.c */
/* Sets the dispatch's draw and groups. */
void read_draw(Pass *pass);

/* bindings.c */
void bind_resources(Pass *pass);
/* Returns the one that it replaces, or NULL. */
const Resource *bind_resource(Pass *pass, Binding binding, Resource *resource);
/* NULL also where there is only a static sampler. */
Resource *bound_resource(Pass *pass, Binding binding);

/* views.c */
typedef struct Views {
    Resource *items; /* one for each element of an array */
    uint32_t count;
    DataBuffer *buffer; /* NULL for a sampler or a scene */
} Views;

/* `entry` is a name, or a mapping with a Name and the options of the view. */
Views read_views(Pipeline *p, Node entry, ResourceKind kind);
/* One for each element of the buffer, as a typed buffer. */
Resource *buffer_resources(Pipeline *p, const DataBuffer *buffer);
/* They take the registers from `first` on. */
void bind_views(Pass *pass, Node entry, Binding first, Views views);
void link_counters(Pass *pass, Views views);

/* names.c */
#define RESOURCE_HEAP "ResourceDescriptorHeap"
#define SAMPLER_HEAP "SamplerDescriptorHeap"

static inline Binding slot_binding(ResourceSlot slot, uint32_t element) {
    return (Binding){slot.class, slot.space, slot.lower_bound + element};
}

void bind_by_name(Pass *pass);
/* What the names give for a slot of a heap or an array that is not bound yet, or NULL. */
Resource *find_by_name(Pass *pass, Binding binding, Shape shape);
/* Refuses a key of the node's Bindings or Constants that none of these passes has. */
void check_names(Pipeline *p, Node node, Passes passes);

/* constants.c */
/* The variables of a cbuffer or a tbuffer; none for another resource. */
ReflectedFields constants_of(const ReflectedResource *resource);
/* Whether reflection tells which of them are used. Of a ConstantBuffer<T> it does not. */
bool knows_usage(const ReflectedResource *resource);
/* Whether one of them has the resource's own name. */
bool is_named_for_variable(const ReflectedResource *resource);
bool component_is_real(ComponentType component);
bool component_is_signed(ComponentType component);
/* "float4[8]" */
const char *type_text(Arena *arena, const ReflectedType *type);
/* Fills it from the Constants, unless it is bound. */
void bind_constants(Pass *pass, const ReflectedResource *resource);

/* root_signature.c */
typedef VEC(Binding) Bindings;
/* Binds the static samplers of the program's root signature, and returns where each of its root
 * parameters lies. A descriptor table has CLASS_NONE. */
Bindings apply_root_signature(Pass *pass);
bool has_static_sampler(Session *session, const Program *program, Binding binding);

/* scenes.c */
/* One resource for each element of the TLAS. */
Resource *read_scenes(Pipeline *p, Node name, uint32_t *count);

/* printing.c */
void print_buffers(const Pipeline *p, Buffer *out);
/* In quotes, if YAML needs them. */
const char *yaml_text(Arena *arena, const char *text);

/* rules.c and results.c */
typedef VEC(struct Rule *) Rules;
Rules read_results(Pipeline *p);
/* Adds a message for each rule that does not hold. */
Status check_results(Pipeline *p, Rules rules);
