compiler_sources += files(
  'binding.c',
  'builtin_calls.c',
  'builtin_fit.c',
  'builtin_names.c',
  'builtin_table.c',
  'layout.c',
  'resource.c',
  'types.c',
  'uniform.c',
)
