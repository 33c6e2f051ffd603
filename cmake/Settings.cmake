# The build's options, and the compiler settings that all of Selkie's own code shares.
if(NOT CMAKE_C_COMPILER_ID STREQUAL "Clang" OR CMAKE_C_COMPILER_VERSION VERSION_LESS 14)
  message(FATAL_ERROR "Selkie is built with clang 14 or later: set CMAKE_C_COMPILER to one.")
endif()
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
  message(FATAL_ERROR "Selkie runs on x86_64 and aarch64, not on ${CMAKE_SYSTEM_PROCESSOR}.")
endif()

set(SELKIE_SANITIZE "" CACHE STRING "Sanitizers for Selkie and its programs: address,undefined or thread")
set(SELKIE_TREE "${PROJECT_BINARY_DIR}" CACHE PATH "Receives bin/ and lib/; a cross build names the host's")
option(SELKIE_COVERAGE "Count the lines that run in the apple runtime, for tools/coverage" OFF)
option(SELKIE_WERROR "Treat warnings as errors" ON)

# The folder that holds one prefix per flavour.
set(SELKIE_PREFIXES "${SELKIE_TREE}/lib/selkie")
if(CMAKE_CROSSCOMPILING)
  string(APPEND SELKIE_PREFIXES "/${CMAKE_C_COMPILER_TARGET}")
  set(SELKIE_TARGET_FLAG --target=${CMAKE_C_COMPILER_TARGET})
endif()

# What code for Apple's ABI is compiled with: ours, and through `selkie cc` everyone's. The last three
# are defaults on Darwin.
set(SELKIE_APPLE_FLAGS -fobjc-runtime=macosx-10.15 -fblocks -fsigned-char
  -Xclang -fencode-extended-block-signature)

# The same for the GNUstep 2 ABI. Without the last flag, arm64 code would not call objc_msgSend.
set(SELKIE_GNUSTEP_FLAGS -fobjc-runtime=gnustep-2.2 -fblocks -fexceptions -fno-objc-legacy-dispatch)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
foreach(language C OBJC)
  set(CMAKE_${language}_STANDARD 11)
  set(CMAKE_${language}_VISIBILITY_PRESET hidden)
endforeach()

add_compile_definitions(_GNU_SOURCE)
# valgrind 3.19 cannot read clang's DWARF 5.
add_compile_options(-Wall -Wextra -Wno-unused-parameter -fdebug-default-version=4
  $<$<BOOL:${SELKIE_WERROR}>:-Werror>)

# Landing pads: one object without them switches the protection off for its whole image.
set(SELKIE_LANDING_PADS_x86_64 -fcf-protection=full)
set(SELKIE_LANDING_PADS_aarch64 -mbranch-protection=bti)

if(SELKIE_SANITIZE)
  set(SELKIE_SANITIZE_FLAGS -fsanitize=${SELKIE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_options("$<$<NOT:$<COMPILE_LANGUAGE:ASM>>:${SELKIE_SANITIZE_FLAGS}>")
  add_link_options(${SELKIE_SANITIZE_FLAGS})
endif()
