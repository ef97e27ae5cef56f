executable('library-loop', 'library_loop.c', include_directories: root, link_with: libhlslc)
executable('thread-loop', 'thread_loop.c')
