compiler_sources += files(
  'arena.c',
  'buffer.c',
  'diagnostics.c',
  'file_cache.c',
  'map.c',
  'message.c',
  'name.c',
  'system.c',
  'source.c',
  'spelling.c',
  'text.c',
  'vec.c',
)
