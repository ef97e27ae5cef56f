# The version resources, and the list of what hlslc.dll exports with its import library.

foreach file, description : {
  'hlslc.exe': 'HLSL compiler',
  'hlslc-run.exe': 'Runs DXIL shaders on the CPU',
  'hlslc.dll': 'HLSL compiler library',
  'dxcompiler.dll': 'hlslc behind the interfaces of DXC',
}
  script = configure_file(input: 'version.rc.in', output: file + '.rc', configuration: {
    'FILE': file,
    'DESCRIPTION': description,
    'TYPE': file.endswith('.dll') ? 'VFT_DLL' : 'VFT_APP',
    'VERSION': meson.project_version(),
    'NUMBERS': meson.project_version().replace('.', ', '),
  })
  resources += {file: import('windows').compile_resources(script)}
endforeach

exports = custom_target(
  input: '../../include/hlslc.h',
  output: 'hlslc.def',
  command: ['sed', '-En', '-e', '1i EXPORTS', '-e', '/^[A-Za-z].*[ *]hlslc_/{s/[(].*//;s/.*[ *]//p}', '@INPUT@'],
  capture: true,
)
# Both Microsoft's linker and MinGW's read this form.
custom_target(
  input: exports,
  output: 'hlslc.lib',
  command: [find_program('llvm-dlltool-22'), '-m', 'i386:x86-64', '-D', 'hlslc.dll', '-d', '@INPUT@', '-l', '@OUTPUT@'],
  install: true,
  install_dir: get_option('libdir'),
)
install_data('README.txt', '../../LICENSE', install_dir: '.', rename: ['README.txt', 'LICENSE.txt'])
