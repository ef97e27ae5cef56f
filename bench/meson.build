executable('library-loop', 'library_loop.c', include_directories: root, link_with: libhlslc)
