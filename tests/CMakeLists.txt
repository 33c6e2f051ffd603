# Passes the build's configuration to support/discover.cmake, which lists the tests each time CTest runs.
set(SELKIE_TEST_CLANG "${CMAKE_C_COMPILER}" CACHE STRING "The compiler of test programs")
set(SELKIE_TEST_OPTIMIZATION -O1 CACHE STRING "The -O level of test programs")

get_property(compilers GLOBAL PROPERTY SELKIE_TEST_COMPILERS)
string(REPLACE "," ";" traits "${SELKIE_SANITIZE}")
if(SELKIE_SANITIZE)
  list(APPEND traits sanitized)
endif()
if(CMAKE_CROSSCOMPILING)
  list(APPEND traits emulated)
endif()
list(JOIN traits " " traits)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)

configure_file(support/discover.cmake discover.cmake @ONLY)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/discover.cmake")
