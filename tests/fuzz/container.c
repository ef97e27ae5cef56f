/* Fuzzes the runner's reader of containers. Damage to the digest would hide all else, and LLVM's
 * reader is not ours, so the parts that can be read are signed anew around sound bitcode. */
#include "tests/fuzz/fuzz.h"

#include "dxil/parts.h"

#include <string.h>

static const char pipeline[] =
    "Shaders: [{Stage: Compute, Entry: main}]\n"
    "Buffers: [{Name: Out, Format: UInt32, Stride: 4, Data: [0]}]\n"
    "RuntimeSettings: {DirectX: {RootParameters: [{Kind: DescriptorTable}]}}\n"
    "DescriptorSets: [{Resources: [{Name: Out, Kind: RWStructuredBuffer,\n"
    "                               DirectXBinding: {Register: 0, Space: 0}}]}]\n";

static Bytes with_sound_bitcode(Arena *arena, Parts parts) {
    Parts sound = {0};
    container_read(arena, fuzz_copy_shader(arena), &sound);
    ProgramPart original, damaged;
    program_part_read(parts_find(&sound, "DXIL")->bytes, &original);
    VEC_EACH (part, parts) {
        if (program_part_read(part->bytes, &damaged)) {
            damaged.bitcode = original.bitcode;
            part->bytes = program_part_write(arena, damaged);
        }
    }
    return container_assemble(arena, parts.items, parts.count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Parts parts = {0};
    Bytes container = {data, size};
    if (!container_read(&arena, container, &parts))
        container = with_sound_bitcode(&arena, parts);
    fuzz_run((Bytes){(const uint8_t *)pipeline, strlen(pipeline)}, container);
    arena_free(&arena);
    return 0;
}
