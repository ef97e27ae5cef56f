compiler_sources += files(
  'cbuffer_usage.c',
  'handles.c',
)
