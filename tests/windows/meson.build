executable('holder', 'holder.c')
executable('engine', 'engine.cpp', include_directories: root, dependencies: client_system,
  link_args: '-lversion')
