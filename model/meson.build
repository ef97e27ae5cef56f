compiler_sources += files(
  'argument_order.c',
  'arithmetic.c',
  'builtins/table.c',
  'canonical_name.c',
  'layout.c',
  'resource.c',
  'signature.c',
  'types.c',
)
