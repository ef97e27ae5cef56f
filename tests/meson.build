clients = ['scenarios.c', 'throwing.cpp']
# It has a malloc of its own, as the sanitizers do.
failing_malloc = files('library/failing_malloc.c')
if get_option('b_sanitize') == 'none'
  clients += 'exhaustion.c'
endif
foreach source : clients
  executable(
    'library-' + source.split('.')[0],
    'library' / source,
    source == 'exhaustion.c' ? failing_malloc : [],
    include_directories: root,
    link_with: libhlslc,
    link_args: '-lm',
  )
endforeach
executable(
  'check-control-flow',
  'codegen/check_control_flow.c',
  include_directories: root,
  link_with: compiler,
  dependencies: llvm,
)
subdir('dxcompiler')
if get_option('fuzzers')
  subdir('fuzz')
endif
