compiler_sources += files(
  'meaning.c',
  'part.c',
  'rules.c',
  'stage.c',
  'tables.c',
  'text.c',
)

compiler_sources += custom_target(
  input: 'grammar.y',
  output: ['@BASENAME@.c', '@BASENAME@.h'],
  command: [bison, '-Wall', '-Werror', '--output=@OUTPUT0@', '--header=@OUTPUT1@', '@INPUT@'],
)

compiler_sources += custom_target(
  input: 'scanner.re',
  output: '@BASENAME@.c',
  command: [re2c, '-W', '-Werror', '--no-generation-date', '-o', '@OUTPUT@', '@INPUT@'],
)
