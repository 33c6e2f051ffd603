# Builds Selkie. The build folder's bin/, lib/ and share/ are laid out as an installation is.
cmake_minimum_required(VERSION 3.21)

if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  include(cmake/Embed.cmake)
  return()
endif()

find_program(CMAKE_C_COMPILER clang REQUIRED)
find_program(CMAKE_OBJC_COMPILER "${CMAKE_C_COMPILER}" REQUIRED)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release or RelWithDebInfo")
project(Selkie VERSION 0.1.0 LANGUAGES C OBJC ASM
  DESCRIPTION "Objective-C runtime for Linux with Apple's behaviour")

include(cmake/Settings.cmake)
include(cmake/Libraries.cmake)
enable_testing()

# Every room with a CMakeLists.txt is a part of the build. Later rooms use earlier rooms' targets.
foreach(room src/abi/* src/observe src/gdb src/foundation src/xctest src/cli packaging tests bench examples)
  file(GLOB lists CONFIGURE_DEPENDS "${room}/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endforeach()
