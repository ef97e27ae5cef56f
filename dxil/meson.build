dxil_sources = files('flags.c', 'load.c', 'ops.c', 'parts.c', 'semantics.c')
compiler_sources += dxil_sources
