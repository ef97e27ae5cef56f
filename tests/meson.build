executable(
  'library-scenarios',
  'library/scenarios.c',
  include_directories: root,
  link_with: libhlslc,
  link_args: '-lm',
)
if get_option('fuzzers')
  subdir('fuzz')
endif
