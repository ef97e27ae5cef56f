system_sources += files('reading.c')

compiler_sources += system_sources + files(
  'arena.c',
  'buffer.c',
  'diagnostics.c',
  'file_cache.c',
  'map.c',
  'memory.c',
  'memory_hooks.c',
  'message.c',
  'name.c',
  'path.c',
  'source.c',
  'spelling.c',
  'stage.c',
  'text.c',
  'vec.c',
)

# For the links that memory_hooks.c takes part in.
wrap_allocations = '-Wl,--wrap=' + ',--wrap='.join(
  'malloc', 'calloc', 'aligned_alloc', 'strdup', 'realloc', 'free',
)
