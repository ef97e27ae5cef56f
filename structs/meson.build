compiler_sources += files(
  'header.c',
  'host_struct.c',
  'identifiers.c',
)
