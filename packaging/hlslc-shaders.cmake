# hlslc_add_shaders(<target> SOURCES <file>... [PROFILE <profile>]
#                   [ENTRY <name> | ENTRIES <name>...] [PERMUTATIONS <macro={a,b}>...]
#                   [DEFINES <name[=value]>...] [INCLUDE_DIRECTORIES <folder>...]
#                   [OPTIONS <argument>...] [OUTPUT_DIRECTORY <folder>] [OUTPUT_NAME <pattern>]
#                   [SUFFIX <text>] [HEADERS] [STRUCTS] [PREFIX <text>] [REFLECTION])
#
# hlslc_add_test(<name> PIPELINE <file> SHADERS <target>... [CONTAINERS <name>...]
#                [OPTIONS <argument>...])
#
# The manual's page on building describes both. A target has one command, which runs
# hlslc-batch.cmake on the list of its jobs. The functions that start with _hlslc read the
# variables of their callers.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20) # the first in which Makefiles read depfiles

# The words that start hlslc::hlslc or hlslc::hlslc-run.
function(_hlslc_command result program)
  get_property(command TARGET ${program} PROPERTY CROSSCOMPILING_EMULATOR)
  list(APPEND command "$<TARGET_FILE:${program}>")
  set(${result} "${command}" PARENT_SCOPE)
endfunction()

function(_hlslc_state_folder result target)
  set(${result} "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.hlslc" PARENT_SCOPE)
endfunction()

# At the end of the folder, when the target has all of its jobs. Ninja knows the outputs as the
# command's. Other generators would touch them all, and know them as the target's.
function(_hlslc_add_command target)
  _hlslc_state_folder(state ${target})
  _hlslc_command(compiler hlslc::hlslc)
  get_property(jobs TARGET ${target} PROPERTY HLSLC_JOBS)
  get_property(sources TARGET ${target} PROPERTY HLSLC_SOURCES)
  get_property(outputs TARGET ${target} PROPERTY HLSLC_OUTPUTS)
  if(CMAKE_GENERATOR MATCHES Ninja)
    set(depends_on_outputs OFF)
  else()
    add_custom_command(TARGET ${target} POST_BUILD
      COMMAND "${CMAKE_COMMAND}" -E true BYPRODUCTS ${outputs} VERBATIM)
    set(outputs)
    set(depends_on_outputs ON)
  endif()
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hlslc-batch.cmake")
  set(job_list "${state}/jobs$<CONFIG>.cmake")
  file(GENERATE OUTPUT "${job_list}" CONTENT
    "set(compiler [==[${compiler}]==])\nset(depends_on_outputs ${depends_on_outputs})\n${jobs}")
  add_custom_command(
    OUTPUT "${state}/stamp" ${outputs}
    COMMAND "${CMAKE_COMMAND}" "-Djob_list=${job_list}" "-Dstate=${state}" -P "${script}"
    DEPENDS ${sources} "${job_list}" "${script}" hlslc::hlslc
    DEPFILE "${state}/stamp.d"
    COMMENT "Updating the shaders of ${target}"
    VERBATIM)
endfunction()

function(_hlslc_open_target)
  if(NOT TARGET ${target})
    _hlslc_state_folder(state ${target})
    add_custom_target(${target} ALL DEPENDS "${state}/stamp")
    set_property(TARGET ${target} PROPERTY HLSLC_FOLDER "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_language(EVAL CODE "cmake_language(DEFER CALL _hlslc_add_command [[${target}]])")
  endif()
  get_property(folder TARGET ${target} PROPERTY HLSLC_FOLDER)
  if(NOT folder STREQUAL CMAKE_CURRENT_BINARY_DIR)
    message(FATAL_ERROR "'${target}' is no target that hlslc_add_shaders has made in this folder")
  endif()
endfunction()

# Gives `earlier` the job that has taken this name before, if any has.
function(_hlslc_take kind name)
  get_property(earlier GLOBAL PROPERTY "hlslc ${kind} ${name}")
  set_property(GLOBAL PROPERTY "hlslc ${kind} ${name}" "${source} of the target '${target}'")
  set(earlier "${earlier}" PARENT_SCOPE)
endfunction()

function(_hlslc_add_job name entry defines)
  string(APPEND name "${arg_SUFFIX}")
  if(name MATCHES "{[A-Za-z_0-9]+}")
    message(FATAL_ERROR "OUTPUT_NAME has ${CMAKE_MATCH_0}, which is not among the PERMUTATIONS")
  endif()
  set(stem "${arg_OUTPUT_DIRECTORY}/${name}")
  _hlslc_take(output "${stem}")
  if(earlier)
    message(FATAL_ERROR "${stem}.dxil would be written twice, first for ${earlier}; "
      "tell the two apart with OUTPUT_NAME or SUFFIX")
  endif()
  string(MAKE_C_IDENTIFIER "g_${arg_PREFIX}${name}" array)
  if(arg_HEADERS OR arg_STRUCTS)
    _hlslc_take(identifier ${array})
    if(earlier)
      message(WARNING "the headers of ${source} use the same C names (${array}) as those of "
        "${earlier}; tell the two apart with PREFIX")
    endif()
  endif()

  set(outputs "${stem}.dxil")
  set(arguments "${source}" -Fo "${stem}.dxil")
  if(NOT entry STREQUAL "")
    list(APPEND arguments -E "${entry}")
  endif()
  if(arg_HEADERS)
    list(APPEND outputs "${stem}.h")
    list(APPEND arguments -Fh "${stem}.h" -Vn ${array})
  endif()
  if(arg_STRUCTS)
    string(SUBSTRING "${array}_" 2 -1 prefix)
    list(APPEND outputs "${stem}.structs.h")
    list(APPEND arguments --structs "${stem}.structs.h" --struct-prefix=${prefix})
  endif()
  if(arg_REFLECTION)
    list(APPEND outputs "${stem}.json")
    list(APPEND arguments --reflect "${stem}.json")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY HLSLC_OUTPUTS ${outputs})
  set_property(TARGET ${target} APPEND_STRING PROPERTY HLSLC_JOBS
    "job([==[${name}]==] [==[${outputs}]==] [==[${defines}]==] [==[${arguments}]==])\n")
endfunction()

# The items of "a,f(b,c)".
function(_hlslc_split_values result text)
  string(REPLACE "," ";" pieces "${text}")
  set(values)
  set(value "")
  foreach(piece IN LISTS pieces)
    string(APPEND value "${piece}")
    string(REGEX REPLACE "[^({]" "" opened "${value}")
    string(REGEX REPLACE "[^)}]" "" closed "${value}")
    string(LENGTH "${opened}" opened)
    string(LENGTH "${closed}" closed)
    if(opened GREATER closed)
      string(APPEND value ",")
    else()
      string(STRIP "${value}" value)
      list(APPEND values "=${value}") # a list cannot start with an empty item
      set(value "")
    endif()
  endforeach()
  set(${result} "${values}" PARENT_SCOPE)
endfunction()

# Adds a job for each combination of the values in `permutations`.
function(_hlslc_permute name entry defines permutations)
  if(permutations STREQUAL "")
    _hlslc_add_job("${name}" "${entry}" "${defines}")
    return()
  endif()
  list(POP_FRONT permutations permutation)
  if(NOT permutation MATCHES "^([A-Za-z_][A-Za-z_0-9]*)={(.+)}$")
    message(FATAL_ERROR "expected NAME={a,b} among the PERMUTATIONS, found '${permutation}'")
  endif()
  set(macro ${CMAKE_MATCH_1})
  _hlslc_split_values(values "${CMAKE_MATCH_2}")
  if(NOT DEFINED arg_OUTPUT_NAME)
    string(APPEND name "_{${macro}}")
  endif()
  foreach(value IN LISTS values)
    string(REGEX MATCHALL "[-+.A-Za-z_0-9]+" words "${value}")
    list(JOIN words _ words)
    string(REPLACE "{${macro}}" "${words}" named "${name}")
    _hlslc_permute("${named}" "${entry}" "${defines};${macro}${value}" "${permutations}")
  endforeach()
endfunction()

function(_hlslc_add_source source)
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET source STEM LAST_ONLY stem)
  set_property(TARGET ${target} APPEND PROPERTY HLSLC_SOURCES "${source}")
  if(DEFINED arg_OUTPUT_NAME)
    string(REPLACE "{name}" "${stem}" pattern "${arg_OUTPUT_NAME}")
  elseif(DEFINED arg_ENTRIES)
    set(pattern "${stem}_{entry}")
  else()
    set(pattern "${stem}")
  endif()
  foreach(entry IN LISTS arg_ENTRIES)
    string(REPLACE "{entry}" "${entry}" name "${pattern}")
    _hlslc_permute("${name}" "${entry}" "" "${arg_PERMUTATIONS}")
  endforeach()
  if(NOT DEFINED arg_ENTRIES)
    string(REPLACE "{entry}" "${arg_ENTRY}" name "${pattern}")
    _hlslc_permute("${name}" "${arg_ENTRY}" "" "${arg_PERMUTATIONS}")
  endif()
endfunction()

function(hlslc_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HEADERS;STRUCTS;REFLECTION"
    "PROFILE;ENTRY;OUTPUT_DIRECTORY;OUTPUT_NAME;SUFFIX;PREFIX"
    "SOURCES;ENTRIES;PERMUTATIONS;DEFINES;INCLUDE_DIRECTORIES;OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS OR (DEFINED arg_ENTRY AND DEFINED arg_ENTRIES))
    message(FATAL_ERROR
      "usage: hlslc_add_shaders(<target> SOURCES <file>... [ENTRY <name> | ENTRIES <name>...] ...)")
  endif()
  if(NOT arg_PROFILE)
    set(arg_PROFILE cs_6_0)
  endif()
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY "${target}")
  endif()
  if(NOT DEFINED arg_ENTRY AND arg_OUTPUT_NAME MATCHES "{entry}")
    set(arg_ENTRY main)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    NORMALIZE)
  string(REGEX REPLACE "/$" "" arg_OUTPUT_DIRECTORY "${arg_OUTPUT_DIRECTORY}")

  set(options -T ${arg_PROFILE} ${arg_OPTIONS})
  if(HLSLC_FALLBACK)
    list(APPEND options --fallback "${HLSLC_FALLBACK}")
  endif()
  foreach(folder IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND options -I "${folder}")
  endforeach()

  _hlslc_open_target()
  set_property(TARGET ${target} APPEND PROPERTY HLSLC_OUTPUT_DIRECTORIES "${arg_OUTPUT_DIRECTORY}")
  set_property(TARGET ${target} APPEND_STRING PROPERTY HLSLC_JOBS
    "shared([==[${options}]==] [==[${arg_DEFINES}]==])\n")
  foreach(source IN LISTS arg_SOURCES)
    _hlslc_add_source("${source}")
  endforeach()
endfunction()

# The path of the container `name` in one of the `folders`.
function(_hlslc_find_container result name)
  foreach(folder IN LISTS folders)
    get_property(is_written GLOBAL PROPERTY "hlslc output ${folder}/${name}" SET)
    if(is_written)
      set(${result} "${folder}/${name}.dxil" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "no shader of '${arg_SHADERS}' has the output name '${name}'")
endfunction()

function(hlslc_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PIPELINE" "SHADERS;CONTAINERS;OPTIONS")
  if(NOT arg_PIPELINE OR NOT arg_SHADERS OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: hlslc_add_test(<name> PIPELINE <file> SHADERS <target>... ...)")
  endif()
  set(folders)
  foreach(target IN LISTS arg_SHADERS)
    get_property(own TARGET ${target} PROPERTY HLSLC_OUTPUT_DIRECTORIES)
    list(APPEND folders ${own})
  endforeach()
  list(REMOVE_DUPLICATES folders)

  _hlslc_command(command hlslc::hlslc-run)
  list(APPEND command --strict --quiet --output "${CMAKE_CURRENT_BINARY_DIR}/results/${name}")
  foreach(folder IN LISTS folders)
    list(APPEND command --shaders "${folder}")
  endforeach()
  cmake_path(ABSOLUTE_PATH arg_PIPELINE)
  list(APPEND command ${arg_OPTIONS} "${arg_PIPELINE}")
  foreach(container IN LISTS arg_CONTAINERS)
    _hlslc_find_container(path "${container}")
    list(APPEND command "${path}")
  endforeach()
  add_test(NAME "${name}" COMMAND ${command})
endfunction()

cmake_policy(POP)
