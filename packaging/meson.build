# libhlslc, and all else that is installed beside the programs.

install_headers('../include/hlslc.h')

cmake_folder = get_option('libdir') / 'cmake' / 'hlslc'
cmake_values = configuration_data({
  'CMAKE_FOLDER': get_option('prefix') / cmake_folder,
  'BIN_FOLDER': get_option('prefix') / get_option('bindir'),
  'INCLUDE_FOLDER': get_option('prefix') / get_option('includedir'),
  'IS_WINDOWS': (system == 'windows').to_int(),
  'SYSTEM_LIBRARIES': ';'.join(system_libraries),
  'VERSION': meson.project_version(),
})
foreach name : ['hlslc-config.cmake', 'hlslc-config-version.cmake']
  configure_file(input: name + '.in', output: name, configuration: cmake_values,
    format: 'cmake@', install_dir: cmake_folder)
endforeach
install_data('hlslc-batch.cmake', 'hlslc-shaders.cmake', install_dir: cmake_folder)

if system == 'windows'
  libhlslc = shared_library(
    'hlslc',
    resources['hlslc.dll'],
    link_whole: compiler,
    link_args: wrap_allocations,
    name_prefix: '',
    vs_module_defs: exports,
    install: true,
  )
  subdir_done()
endif

libhlslc = shared_library(
  'hlslc',
  link_whole: compiler,
  link_args: [wrap_allocations, '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map'],
  link_depends: 'exports.map',
  version: meson.project_version(),
  install: true,
)
bundled_archives = llvm_archives + ['-lmd', '-ljansson', '-lunistring']
custom_target(
  input: compiler,
  output: 'libhlslc.a',
  command: [
    find_program('make-static-library'), '@OUTPUT@', '@INPUT@', bundled_archives, wrap_allocations,
  ],
  install: true,
  install_dir: get_option('libdir'),
)

import('pkgconfig').generate(
  name: 'hlslc',
  description: 'Compiles HLSL compute, vertex and pixel shaders to DXIL',
  version: meson.project_version(),
  libraries: ['-L${libdir}', '-lhlslc'],
  libraries_private: system_libraries,
  variables: ['hlslc=${prefix}' / get_option('bindir') / 'hlslc'],
)

manual = executable('manual', 'manual.c', include_directories: root, link_with: compiler)
custom_target(
  output: 'hlslc.1',
  command: manual,
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
options_page = custom_target(
  output: 'options.md',
  command: [manual, '--markdown'],
  capture: true,
  build_by_default: true,
)
run_target('update-docs', command: ['cp', options_page, meson.project_source_root() / 'docs'])
install_data('../LICENSE', install_dir: get_option('datadir') / 'doc' / 'hlslc', rename: 'copyright')
