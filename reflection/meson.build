compiler_sources += files(
  'buffer_types.c',
  'json.c',
  'listing.c',
  'outline.c',
  'records.c',
  'reflected_type.c',
  'reflection.c',
  'resources.c',
)
