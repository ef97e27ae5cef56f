dxcompiler_includes = [root, include_directories(system)]
# On Windows, PLATFORM_EXPORT is enough to hide all else.
dxcompiler_link_args = system == 'windows' ? [] : [
  '-Wl,--version-script=' + meson.current_source_dir() / 'posix/exports.map',
  # The C++ library takes memory at each load, and never returns it.
  '-Wl,-z,nodelete',
]

# In a folder of its own, so that it replaces Microsoft's only where the user says.
libdxcompiler = shared_library(
  'dxcompiler',
  'arguments.c',
  'blob.c',
  'compile.c',
  'compiler.c',
  'container.c',
  'container_reflection.c',
  'create.c',
  'disassemble.c',
  'encoding.c',
  'fallback.c',
  'includes.c',
  'object.c',
  'reflection/bindings.c',
  'reflection/buffers.c',
  'reflection/create.c',
  'reflection/library.c',
  'reflection/parameters.c',
  'reflection/shader.c',
  'reflection/types.c',
  'result.c',
  'utils.c',
  'validator.c',
  'version.c',
  system / 'platform.c',
  resources.get('dxcompiler.dll', []),
  name_prefix: system == 'windows' ? '' : 'lib',
  include_directories: dxcompiler_includes,
  implicit_include_directories: false,
  dependencies: [llvm, md, unistring],
  # An include handler may throw.
  c_args: '-fexceptions',
  gnu_symbol_visibility: 'hidden',
  link_with: compiler,
  link_args: [wrap_allocations, dxcompiler_link_args],
  link_depends: 'posix/exports.map',
  install: true,
  install_dir: get_option('libdir') / 'hlslc',
)
