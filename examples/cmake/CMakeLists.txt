# cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(shaders C)

find_package(hlslc REQUIRED)

hlslc_add_shaders(shaders
  SOURCES ../shaders/blur.hlsl ../shaders/histogram.hlsl ../shaders/tonemap.hlsl
  PROFILE cs_6_0
  DEFINES RADIUS=8
  HEADERS)

add_executable(client ../library/client.c)
target_link_libraries(client hlslc::static_library)
