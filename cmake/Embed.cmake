# Serves FetchContent and add_subdirectory. Selkie needs clang for its C too, whatever the enclosing project
# uses, so it gets a build of its own, whose package file then defines the same targets as an installation's.
set(tree "${CMAKE_CURRENT_BINARY_DIR}/selkie")
set(options -DSELKIE_WERROR=OFF)
if(CMAKE_OBJC_COMPILER_ID STREQUAL "Clang")
  list(APPEND options "-DCMAKE_C_COMPILER=${CMAKE_OBJC_COMPILER}")
endif()
if(CMAKE_BUILD_TYPE)
  list(APPEND options "-DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE}")
endif()
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET
  COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_SOURCE_DIR}" -B "${tree}" -G "${CMAKE_GENERATOR}" ${options})

add_custom_target(selkie_libraries USES_TERMINAL VERBATIM
  COMMAND "${CMAKE_COMMAND}" --build "${tree}" --target xctest)
file(MAKE_DIRECTORY "${tree}/lib/selkie/apple/include/selkie/platform")
include("${tree}/lib/cmake/Selkie/SelkieConfig.cmake")
add_dependencies(Selkie::Runtime selkie_libraries)
