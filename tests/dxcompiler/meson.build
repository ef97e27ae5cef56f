foreach name : ['scenarios', 'describe']
  executable(name, name + '.c', 'client.c', include_directories: dxcompiler_includes)
endforeach
shared_library('mock', 'mock.c', include_directories: dxcompiler_includes)
if get_option('b_sanitize') == 'none'
  executable('exhaustion', 'exhaustion.c', 'client.c', failing_malloc, include_directories: dxcompiler_includes)
endif
