compiler_sources += files(
  'api.c',
  'arguments.c',
  'batch.c',
  'build_outputs.c',
  'claims.c',
  'command.c',
  'container_outputs.c',
  'delivery.c',
  'fallback.c',
  'job.c',
  'option_table.c',
  'output_cache.c',
  'permutations.c',
  'pipeline.c',
  'profiles.c',
  'report.c',
  'response.c',
  'result.c',
  'root_signatures.c',
  'settle.c',
  'task.c',
)

configure_file(
  output: 'version.h',
  configuration: {'HLSLC_VERSION': '"@0@"'.format(meson.project_version())},
)
