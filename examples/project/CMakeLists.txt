# cmake -B build && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.20)
project(image_tools C)

find_package(hlslc REQUIRED)

# -Zi gives the messages of the tests their source lines.
hlslc_add_shaders(shaders SOURCES shaders/scan.hlsl ENTRIES sum_groups add_totals OPTIONS -Zi)
hlslc_add_shaders(shaders SOURCES shaders/histogram.hlsl OPTIONS -Zi REFLECTION)
hlslc_add_shaders(shaders SOURCES shaders/blur.hlsl PERMUTATIONS GROUP_SIZE={64,256} OPTIONS -Zi
  HEADERS STRUCTS)

add_executable(host host.c)
add_dependencies(host shaders)
target_include_directories(host PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shaders)
target_compile_features(host PRIVATE c_std_11)

enable_testing()
hlslc_add_test(scan PIPELINE tests/scan.yaml SHADERS shaders)
hlslc_add_test(histogram PIPELINE tests/histogram.yaml SHADERS shaders)
foreach(blur blur_64 blur_256)
  hlslc_add_test(${blur} PIPELINE tests/blur.yaml SHADERS shaders CONTAINERS ${blur})
endforeach()
