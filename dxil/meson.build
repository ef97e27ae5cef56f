dxil_sources = files('load.c', 'ops.c')
compiler_sources += dxil_sources
