compiler_sources += files(
  'bitcode/code.c',
  'bitcode/constants.c',
  'bitcode/import.c',
  'bitcode/module.c',
  'bitcode/nodes.c',
  'bitcode/stream.c',
  'bitcode/types.c',
  'container.c',
  'flags.c',
  'metadata.c',
  'parts.c',
  'pipeline_state.c',
)
