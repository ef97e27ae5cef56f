dxil_sources = files('load.c', 'ops.c', 'parts.c')
compiler_sources += dxil_sources
