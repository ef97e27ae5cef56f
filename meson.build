project(
  'hlslc',
  'c', 'cpp',
  version: '0.2.0',
  meson_version: '>=1.0',
  default_options: [
    # Most code runs once in a compile, so the smaller code of -O2 is faster than that of -O3.
    'optimization=2',
    'debug=false',
    'c_std=gnu11',
    'cpp_std=c++17',
    'warning_level=2',
    'werror=true',
  ],
)

cc = meson.get_compiler('c')
add_project_arguments('-D_GNU_SOURCE', '-ffunction-sections', '-fdata-sections', language: 'c')
add_project_arguments('-Wshadow', '-Wmissing-prototypes', '-Wno-missing-field-initializers', language: 'c')
# A fused multiply and add would change what constants fold to.
add_project_arguments('-ffp-contract=off', language: 'c')
add_project_link_arguments('-Wl,--gc-sections', language: 'c')
if get_option('optimization') in ['2', '3'] and not get_option('debug')
  # LLVM's archives come with line tables as large as their code.
  add_project_link_arguments('-Wl,--strip-debug', language: 'c')
  # Unlike b_lto, this leaves out the linkers that cannot read GCC's intermediate code.
  if cc.get_id() == 'gcc' and cc.get_linker_id() == 'ld.bfd'
    add_project_arguments('-flto', language: 'c')
    add_project_link_arguments('-flto=auto', language: 'c')
  endif
endif
if get_option('b_sanitize').contains('undefined')
  add_project_arguments('-fno-sanitize-recover=all', language: ['c', 'cpp'])
endif
if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: ['c', 'cpp'])
endif

verifies = get_option('verify') or get_option('b_sanitize') != 'none'
add_project_arguments('-DVERIFIES_MODULES=@0@'.format(verifies.to_int()), language: 'c')

# Each folder that differs between systems has a subfolder of this name.
system = host_machine.system() == 'windows' ? 'windows' : 'posix'
root = include_directories('.', 'support' / system)
subdir('support' / system)

md = dependency('libmd', static: true)
jansson = dependency('jansson', static: true)
re2c = find_program('re2c')
bison = find_program('bison')

# Each folder adds its files to this list.
compiler_sources = []
subdir('support')
subdir('dxil')
subdir('model')
subdir('lexer')
subdir('parser')
subdir('sema')
subdir('rootsig')
subdir('codegen')
subdir('container')
subdir('reflection')
subdir('structs')
subdir('driver')
compiler = static_library(
  'compiler',
  compiler_sources,
  include_directories: root,
  dependencies: [llvm, md, jansson, unistring],
  # An include callback may throw, past the cleanups of support/memory.h.
  c_args: '-fexceptions',
  gnu_symbol_visibility: 'hidden',
)

# The version resource of each program and DLL.
resources = {}
if system == 'windows'
  subdir('packaging/windows')
endif

subdir('startup')
hlslc = executable(
  'hlslc',
  'driver/main.c',
  resources.get('hlslc.exe', []),
  include_directories: root,
  link_with: compiler,
  dependencies: [program, fast_start],
  link_depends: layout,
  install: true,
)

subdir('packaging')
subdir('dxcompiler')
subdir('runner')
hlslc_run = executable(
  'hlslc-run',
  'runner/main.c',
  resources.get('hlslc-run.exe', []),
  runner_sources,
  include_directories: root,
  dependencies: [program, runner_dependencies],
  install: true,
)

subdir('tests')
if system == 'posix'
  subdir('bench')
endif
