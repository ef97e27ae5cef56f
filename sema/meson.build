compiler_sources += files(
  'types.c',
)
