# The apple flavour: the runtime, and the start object and linker scripts that stand behind -lobjc.
set(soname libobjc-selkie.so.${PROJECT_VERSION_MAJOR})
set(lib "${SELKIE_PREFIXES}/apple/lib")

selkie_flavour(apple HEAP_TOOLS SONAME ${soname} OBJC_FLAGS ${SELKIE_APPLE_FLAGS}
  TEST_COMPILER "${SELKIE_TREE}/bin/selkie" cc ${SELKIE_TARGET_FLAG})

if(SELKIE_COVERAGE)
  target_compile_options(runtime_apple_objects PRIVATE "$<$<NOT:$<COMPILE_LANGUAGE:ASM>>:SHELL:-fcoverage-mapping \
    -fprofile-instr-generate -fprofile-update=atomic -mllvm -runtime-counter-relocation>")
  target_link_options(runtime_apple PRIVATE -fprofile-instr-generate)
endif()

# The start object is linked into users' images, so it is never instrumented.
add_library(start_object OBJECT start/start.c)
target_include_directories(start_object PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(start_object PRIVATE -fno-sanitize=all -g0
  ${SELKIE_LANDING_PADS_${CMAKE_SYSTEM_PROCESSOR}})
target_link_directories(start_object INTERFACE "${lib}")
target_link_libraries(runtime_apple PRIVATE start_object)

add_custom_command(OUTPUT "${lib}/objc-start.o" DEPENDS start_object $<TARGET_OBJECTS:start_object> VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_OBJECTS:start_object> "${lib}/objc-start.o")
add_custom_target(start_object_copy DEPENDS "${lib}/objc-start.o")
configure_file(start/objc-keep.ld "${lib}/objc-keep.ld" COPYONLY)
selkie_link_scripts(runtime_apple objc FIRST objc-start.o NEEDS stdc++)

selkie_copy(public_headers "${PROJECT_SOURCE_DIR}/include" "${SELKIE_PREFIXES}/apple/include"
  *.h *.modulemap)
add_dependencies(runtime_apple start_object_copy public_headers)
