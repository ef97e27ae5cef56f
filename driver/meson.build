compiler_sources += files(
  'arguments.c',
  'batch.c',
  'build_outputs.c',
  'claims.c',
  'command.c',
  'container_outputs.c',
  'delivery.c',
  'fallback.c',
  'job.c',
  'library.c',
  'option_table.c',
  'permutations.c',
  'pipeline.c',
  'profiles.c',
  'report.c',
  'response.c',
  'result.c',
  'root_signatures.c',
  'settle.c',
  'task.c',
  'twins.c',
)

configure_file(
  output: 'version.h',
  configuration: {'HLSLC_VERSION': '"@0@"'.format(meson.project_version())},
)
