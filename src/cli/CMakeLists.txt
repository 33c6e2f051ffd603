# The selkie command. A cross build has none: the host's command serves every target.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

# Programs must be linked with the sanitizers that the runtime was built with.
foreach(abi APPLE GNUSTEP)
  set(flags ${SELKIE_${abi}_FLAGS} ${SELKIE_SANITIZE_FLAGS})
  list(JOIN flags "\", \"" SELKIE_${abi}_PROGRAM_FLAGS)
endforeach()
configure_file(config.h.in cli/config.h)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(selkie ${sources})
target_include_directories(selkie PRIVATE "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_BINARY_DIR}")
# `selkie dump` reads the apple flavour's structures, with the runtime's own parser of type encodings.
target_sources(selkie PRIVATE ../base/quote.c ../model/encoding.c)
target_include_directories(selkie PRIVATE ../abi/apple "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(selkie PRIVATE dw elf)
target_link_options(selkie PRIVATE LINKER:--as-needed)
set_target_properties(selkie PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${SELKIE_TREE}/bin")
