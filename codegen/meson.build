compiler_sources += files(
  'handles.c',
)
