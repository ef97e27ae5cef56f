# The folder whose platform.h says what DXC's interfaces mean on this system.
dxcompiler_platform = 'posix'
dxcompiler_includes = [root, include_directories(dxcompiler_platform)]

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
  dxcompiler_platform / 'platform.c',
  include_directories: dxcompiler_includes,
  implicit_include_directories: false,
  dependencies: [llvm, md, unistring],
  # An include handler may throw.
  c_args: '-fexceptions',
  gnu_symbol_visibility: 'hidden',
  link_with: compiler,
  link_args: [
    wrap_allocations,
    '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
    # The C++ library takes memory at each load, and never returns it.
    '-Wl,-z,nodelete',
  ],
  link_depends: 'exports.map',
  install: true,
  install_dir: get_option('libdir') / 'hlslc',
)
