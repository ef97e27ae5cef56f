compiler_sources += files(
  'arena.c',
  'buffer.c',
  'map.c',
  'name.c',
  'system.c',
  'spelling.c',
  'vec.c',
)
