# meson setup build && ninja -C build
project('shaders')

hlslc = find_program('hlslc')

foreach name : ['blur', 'histogram', 'tonemap']
  custom_target(
    input: '..' / 'shaders' / name + '.hlsl',
    output: name + '.dxil',
    depfile: name + '.d',
    command: [hlslc, '-T', 'cs_6_0', '@INPUT@', '-Fo', '@OUTPUT@', '-MF', '@DEPFILE@'],
    build_by_default: true,
  )
endforeach
