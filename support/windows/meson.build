system_sources = files(
  'errors.c',
  'fibers.c',
  'files.c',
  'output.c',
  'process.c',
  'programs.c',
  'runtime.c',
  'streams.c',
  'threads.c',
  'win32.c',
)

add_project_arguments(
  '-D_WIN32_WINNT=_WIN32_WINNT_WIN10',
  # As on Linux, longjmp runs no cleanups, and bit-fields of different types share a word.
  '-D__USE_MINGW_SETJMP_NON_SEH',
  '-mno-ms-bitfields',
  '-include', meson.current_source_dir() / 'runtime.h',
  language: 'c',
)
# GCC 12 takes Windows' reads of a thread's own block for reads through a null pointer.
add_project_arguments('--param=min-pagesize=0', language: ['c', 'cpp'])
# Nothing needs a DLL of MinGW's, and the same sources give the same file.
add_project_link_arguments('-static', '-Wl,--no-insert-timestamp', language: ['c', 'cpp'])

system_libraries = []
# packaging/windows/build-libraries has built and described these.
llvm = declare_dependency(
  dependencies: dependency('llvm-ir', static: true, include_type: 'system'),
  link_args: ['-lstdc++', '-lquadmath', '-Wl,--wrap=localeconv'],
)
unistring = dependency('unistring', static: true, include_type: 'system')

# What an executable with a main needs.
program = declare_dependency(sources: 'entry.c', link_args: '-municode')
