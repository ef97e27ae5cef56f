# Starting a process costs about as much as a small compile, and most of that cost is page faults.
# This folder shapes the executable so that there are few. docs/internals/start-up.md has the figures.

if system == 'windows'
  fast_start = declare_dependency(link_args: wrap_allocations)
  layout = []
  subdir_done()
endif

# The sanitizers need shared libraries and a heap of their own.
if get_option('b_sanitize') != 'none'
  fast_start = declare_dependency()
  layout = []
  subdir_done()
endif

layout = files('layout.ld', 'hot-code.ld')
fast_start = declare_dependency(
  sources: files('startup.c'),
  link_args: [
    '-static',
    wrap_allocations,
    '-Wl,--wrap=_ZN4llvm2cl6Option11addArgumentEv',
    # Only dead code calls these. Left undefined, they bring no name services into the link.
    '-Wl,--wrap=getpwnam_r,--wrap=getpwuid_r',
    '-L' + meson.current_source_dir(),
    '-Wl,-T,' + meson.current_source_dir() / 'layout.ld',
  ],
)
