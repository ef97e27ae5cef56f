compiler_sources += files(
  'arithmetic.c',
  'builtins/table.c',
  'canonical_name.c',
  'layout.c',
  'resource.c',
  'types.c',
)
