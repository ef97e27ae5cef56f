compiler_sources += files(
  'annotations.c',
  'braces.c',
  'classifier.c',
  'declarations.c',
  'dump.c',
  'nodes.c',
  'parser.c',
  'scopes.c',
  'skipping.c',
  'syntax_errors.c',
  'words.c',
)

compiler_sources += custom_target(
  input: 'grammar.y',
  output: ['grammar.c', 'grammar.h'],
  command: [bison, '-Wall', '-Werror', '--output=@OUTPUT0@', '--header=@OUTPUT1@', '@INPUT@'],
)

foreach scanner : ['literals.re', 'type_names.re']
  compiler_sources += custom_target(
    input: scanner,
    output: '@BASENAME@.c',
    command: [re2c, '-W', '-Werror', '--no-generation-date', '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
