compiler_sources += files(
  'arena.c',
  'buffer.c',
  'map.c',
  'name.c',
  'spelling.c',
  'vec.c',
)
