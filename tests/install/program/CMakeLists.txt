cmake_minimum_required(VERSION 3.13)
project(draw C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(velo REQUIRED IMPORTED_TARGET velo>=1.0)

add_executable(draw draw.c)
target_link_libraries(draw PRIVATE PkgConfig::velo)
