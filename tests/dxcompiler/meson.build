foreach name : ['scenarios', 'describe']
  executable(name, name + '.c', 'client.c', include_directories: dxcompiler_includes)
endforeach
shared_library('mock', 'mock.c', include_directories: dxcompiler_includes)
