compiler_sources += files(
  'binding.c',
  'layout.c',
  'resource.c',
  'types.c',
  'uniform.c',
)
