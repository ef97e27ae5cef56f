client_system = declare_dependency(
  sources: 'harness' / system / 'client_system.c',
  dependencies: dependency('threads'),
)
clients = ['scenarios.c', 'throwing.cpp']
# It has a malloc of its own, as the sanitizers do, and only on Linux can that replace a library's.
failing_malloc = files('library/failing_malloc.c')
can_fail_malloc = get_option('b_sanitize') == 'none' and system == 'posix'
if can_fail_malloc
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
    dependencies: client_system,
  )
endforeach
executable(
  'check-control-flow',
  'codegen/check_control_flow.c',
  include_directories: root,
  link_with: compiler,
  dependencies: llvm,
)
executable('mock-dxc', 'command/mock_dxc.c', include_directories: root, dependencies: program)
subdir('dxcompiler')
if system == 'windows'
  subdir('windows')
endif
if get_option('fuzzers')
  subdir('fuzz')
endif
