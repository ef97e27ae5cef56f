system_sources = files(
  'fibers.c',
  'files.c',
  'output.c',
  'process.c',
  'programs.c',
  'stacks.c',
  'threads.c',
)

# Debian 12's Meson predates LLVM 22 and does not look for its llvm-config.
llvm_config = find_program('llvm-config-22')
# The C++ library is static too, so that support/memory_hooks.c sees its allocations.
llvm_archives = run_command(
  llvm_config, '--link-static', '--libfiles', 'bitreader', verifies ? 'analysis' : [], check: true,
).stdout().split() + ['-l:libz.a', '-l:libzstd.a', '-l:libstdc++.a']
system_libraries = ['-lm']
llvm = declare_dependency(
  compile_args: ['-isystem', run_command(llvm_config, '--includedir', check: true).stdout().strip()],
  link_args: llvm_archives + system_libraries,
)
unistring = cc.find_library('unistring', static: true)

# What an executable with a main needs.
program = declare_dependency()
