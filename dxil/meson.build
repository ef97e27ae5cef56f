dxil_sources = files('ops.c')
compiler_sources += dxil_sources
