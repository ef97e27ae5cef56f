# hlslc_add_shaders(<target> SOURCES <file>... [PROFILE <profile>] [ENTRY <name>]
#                   [DEFINES <name[=value]>...] [INCLUDE_DIRECTORIES <folder>...]
#                   [OPTIONS <argument>...] [OUTPUT_DIRECTORY <folder>] [SUFFIX <text>]
#                   [HEADERS])
#
# Adds a target that compiles each source to <name>.dxil, and again whenever a file that it
# includes has changed. With HEADERS it also writes <name>.h, with the array g_<name>.
# SUFFIX is added to each <name>, to tell apart the entries of one source.
# The variable HLSLC_FALLBACK names the DXC for the profiles that hlslc does not compile.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20) # the first in which Makefiles read depfiles

function(hlslc_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HEADERS" "PROFILE;ENTRY;OUTPUT_DIRECTORY;SUFFIX"
    "SOURCES;DEFINES;INCLUDE_DIRECTORIES;OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: hlslc_add_shaders(<target> SOURCES <file>... [options])")
  endif()
  if(NOT arg_PROFILE)
    set(arg_PROFILE cs_6_0)
  endif()
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY "${target}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

  set(arguments -T ${arg_PROFILE} ${arg_OPTIONS})
  if(HLSLC_FALLBACK)
    list(APPEND arguments --fallback "${HLSLC_FALLBACK}")
  endif()
  if(arg_ENTRY)
    list(APPEND arguments -E ${arg_ENTRY})
  endif()
  foreach(define IN LISTS arg_DEFINES)
    list(APPEND arguments -D "${define}")
  endforeach()
  foreach(folder IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND arguments -I "${folder}")
  endforeach()

  set(containers)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM LAST_ONLY name)
    string(APPEND name "${arg_SUFFIX}")
    set(stem "${arg_OUTPUT_DIRECTORY}/${name}")
    set(outputs "${stem}.dxil")
    set(output_arguments -Fo "${stem}.dxil" -MF "${stem}.d")
    if(arg_HEADERS)
      string(MAKE_C_IDENTIFIER "g_${name}" array)
      list(APPEND outputs "${stem}.h")
      list(APPEND output_arguments -Fh "${stem}.h" -Vn ${array})
    endif()
    add_custom_command(
      OUTPUT ${outputs}
      COMMAND hlslc::hlslc ${arguments} ${output_arguments} "${source}"
      DEPENDS "${source}" hlslc::hlslc
      DEPFILE "${stem}.d"
      COMMENT "Compiling shader ${name}"
      VERBATIM)
    list(APPEND containers "${stem}.dxil")
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${containers})
endfunction()

cmake_policy(POP)
