compiler_sources += files(
  'argument_order.c',
  'arithmetic.c',
  'builtins/table.c',
  'canonical_name.c',
  'dump.c',
  'layout.c',
  'real_math.c',
  'resource.c',
  'signature.c',
  'types.c',
)
