foreach name : ['scenarios', 'describe']
  executable(name, name + '.c', 'client.c', include_directories: dxcompiler_includes, dependencies: client_system)
endforeach
shared_library('mock', 'mock.c', include_directories: dxcompiler_includes)
if can_fail_malloc
  executable('exhaustion', 'exhaustion.c', 'client.c', failing_malloc,
    include_directories: dxcompiler_includes, dependencies: client_system)
endif
