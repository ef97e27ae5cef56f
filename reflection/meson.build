compiler_sources += files(
  'buffer_types.c',
  'functions.c',
  'json.c',
  'listing.c',
  'outline.c',
  'program.c',
  'records.c',
  'reflected_type.c',
  'reflection.c',
  'resources.c',
  'signatures.c',
)
