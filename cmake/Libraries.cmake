# The functions that put libraries and headers into a flavour's prefix, ${SELKIE_PREFIXES}/FLAVOUR.

# selkie_copy(TARGET FROM TO PATTERN...)
# Adds a target that keeps the folder TO supplied with the files under FROM that match a pattern.
function(selkie_copy target from to)
  list(TRANSFORM ARGN PREPEND "${from}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${from}" ${patterns})
  set(copies)
  foreach(file IN LISTS files)
    add_custom_command(OUTPUT "${to}/${file}" DEPENDS "${from}/${file}" COMMENT "Copying ${file}" VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E copy "${from}/${file}" "${to}/${file}")
    list(APPEND copies "${to}/${file}")
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${copies})
endfunction()

# selkie_library(TARGET FLAVOUR FILE_NAME SOURCE...)
# Adds the shared library FILE_NAME, which is also its soname, to a prefix. The sources are compiled by the
# object library TARGET_objects.
function(selkie_library target flavour file_name)
  add_library(${target}_objects OBJECT ${ARGN})
  target_include_directories(${target}_objects PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target}_objects PRIVATE -fexceptions -fno-plt -fno-semantic-interposition
    $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},aarch64>:${SELKIE_LANDING_PADS_aarch64}>)

  add_library(${target} SHARED)
  target_link_libraries(${target} PRIVATE ${target}_objects)
  # Classes and methods are never unregistered, so their code must stay mapped.
  target_link_options(${target} PRIVATE LINKER:-z,nodelete LINKER:-z,noexecstack LINKER:--as-needed)
  # Calls within the library are direct. The exception is compared by address, and in a non-PIE program that
  # address is a stub in the executable. Naming it would make GNU ld bind data directly too, which a program
  # may have copied or replaced.
  target_link_options(${target} PRIVATE -fuse-ld=bfd LINKER:-Bsymbolic-functions
    LINKER:--export-dynamic-symbol=_objc_msgForward* LINKER:--dynamic-list-data)
  # A sanitizer's own library is linked into the program instead.
  if(NOT SELKIE_SANITIZE)
    target_link_options(${target} PRIVATE LINKER:-z,defs)
  endif()
  set_target_properties(${target} PROPERTIES PREFIX "" SUFFIX "" OUTPUT_NAME ${file_name} LINKER_LANGUAGE C
    LIBRARY_OUTPUT_DIRECTORY "${SELKIE_PREFIXES}/${flavour}/lib" INSTALL_RPATH "$ORIGIN")
endfunction()

# selkie_link_scripts(TARGET NAME [FIRST FILE] NEEDS LIBRARY...)
# Makes -lNAME stand for a library of the apple prefix, in shared and static links. FIRST is an object to
# link ahead of it, and NEEDS are the libraries that a static link must add.
function(selkie_link_scripts target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" FIRST NEEDS)
  get_target_property(lib ${target} LIBRARY_OUTPUT_DIRECTORY)
  get_target_property(soname ${target} OUTPUT_NAME)
  file(CONFIGURE OUTPUT "${lib}/lib${name}.so" CONTENT "INPUT(${arg_FIRST} ${soname})\n")
  if(SELKIE_SANITIZE)
    return()
  endif()

  string(REGEX REPLACE "\\.so.*" .a archive ${soname})
  list(TRANSFORM arg_NEEDS PREPEND -l)
  list(JOIN arg_NEEDS " " needs)
  file(CONFIGURE OUTPUT "${lib}/lib${name}.a" CONTENT "INPUT(${arg_FIRST} ${archive} ${needs})\n")

  # The archive has one member, so that no category is left behind, and its internal names are made local,
  # so that they cannot collide with a program's.
  set(objects $<TARGET_OBJECTS:${target}_objects>)
  add_custom_command(OUTPUT "${lib}/${archive}" DEPENDS ${target}_objects ${objects} COMMAND_EXPAND_LISTS VERBATIM
    COMMAND "${CMAKE_C_COMPILER}" ${SELKIE_TARGET_FLAG} -fuse-ld=bfd -r -nostdlib -Wl,--force-group-allocation
      -o ${target}.o "${objects}"
    COMMAND "${CMAKE_OBJCOPY}" --localize-hidden ${target}.o
    COMMAND "${CMAKE_AR}" rcs "${lib}/${archive}" ${target}.o)
  add_custom_target(${target}_archive ALL DEPENDS "${lib}/${archive}")
endfunction()

# selkie_flavour(NAME SONAME FILE_NAME [HEAP_TOOLS] [SHARES FOLDER] [EXCLUDE REGEX...] [OBJC_FLAGS FLAG...] TEST_COMPILER WORD...)
# Called from src/abi/NAME: compiles the core with that folder into the target runtime_NAME, exporting what
# its exports.map lists, and copies its include/ into the prefix.
#   HEAP_TOOLS     adds observe/heap
#   SHARES         is a folder, relative to src/, of sources and an include/ that several flavours have
#   EXCLUDE        leaves out the sources whose path, relative to src/, matches
#   OBJC_FLAGS     are for the flavour's own classes
#   TEST_COMPILER  is the command that builds a program for the tests that name this flavour
function(selkie_flavour name)
  cmake_parse_arguments(PARSE_ARGV 1 arg HEAP_TOOLS "SONAME;SHARES" "EXCLUDE;OBJC_FLAGS;TEST_COMPILER")
  set(src "${PROJECT_SOURCE_DIR}/src")
  set(patterns)
  foreach(room base model dispatch object arch/${CMAKE_SYSTEM_PROCESSOR} ${arg_SHARES} abi/${name}
      observe observe/*)
    list(APPEND patterns "${src}/${room}/*.[cmS]")
  endforeach()
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${src}" ${patterns})
  if(NOT arg_HEAP_TOOLS)
    list(APPEND arg_EXCLUDE "^observe/heap/")
  endif()
  foreach(excluded IN LISTS arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${excluded}")
  endforeach()
  list(TRANSFORM sources PREPEND "${src}/")

  # AddressSanitizer follows frame pointers from malloc and free back to the user's code.
  set_source_files_properties(${src}/object/arc.c ${src}/object/block_cache.c ${src}/object/instance.c
    PROPERTIES COMPILE_OPTIONS "-fno-omit-frame-pointer;-momit-leaf-frame-pointer")

  set(runtime runtime_${name})
  selkie_library(${runtime} ${name} ${arg_SONAME} ${sources})
  target_include_directories(${runtime}_objects PRIVATE . "${src}/arch/${CMAKE_SYSTEM_PROCESSOR}"
    "${PROJECT_SOURCE_DIR}/include")
  list(JOIN arg_OBJC_FLAGS " " objc_flags)
  # Most entry points are a few instructions, and are a cycle slower if they straddle two cache lines.
  target_compile_options(${runtime}_objects PRIVATE -falign-functions=64)
  target_compile_options(${runtime}_objects PRIVATE -fblocks "$<$<COMPILE_LANGUAGE:OBJC>:SHELL:${objc_flags}>")
  target_link_libraries(${runtime} PRIVATE stdc++)

  file(GLOB exports CONFIGURE_DEPENDS exports.map)
  if(exports)
    target_link_options(${runtime} PRIVATE "LINKER:--version-script=${exports}")
    set_property(TARGET ${runtime} APPEND PROPERTY LINK_DEPENDS "${exports}")
  endif()

  selkie_copy(${runtime}_headers "${CMAKE_CURRENT_SOURCE_DIR}/include" "${SELKIE_PREFIXES}/${name}/include" *.h)
  add_dependencies(${runtime} ${runtime}_headers)
  if(arg_SHARES)
    selkie_copy(${runtime}_shared_headers "${src}/${arg_SHARES}/include" "${SELKIE_PREFIXES}/${name}/include" *.h)
    add_dependencies(${runtime} ${runtime}_shared_headers)
  endif()
  configure_file("${PROJECT_SOURCE_DIR}/include/selkie/swizzle.h"
    "${SELKIE_PREFIXES}/${name}/include/selkie/swizzle.h" COPYONLY)
  set_property(GLOBAL APPEND_STRING PROPERTY SELKIE_TEST_COMPILERS
    "set(compiler_${name} [[${arg_TEST_COMPILER}]])\n")
endfunction()

# selkie_gnu_flavour(NAME SONAME OBJC_FLAGS FLAG... [TEST_FLAGS FLAG...] [EXCLUDE REGEX...])
# A flavour that stands in for another runtime's libobjc. Its tests are built as any program is for that
# runtime, by plain clang.
function(selkie_gnu_flavour name soname)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "EXCLUDE;OBJC_FLAGS;TEST_FLAGS")
  set(prefix "${SELKIE_PREFIXES}/${name}")
  set(run_path "-Wl,-rpath,${prefix}/lib")
  if(CMAKE_CROSSCOMPILING)
    string(APPEND run_path ":/usr/${CMAKE_C_COMPILER_TARGET}/lib")
  endif()
  selkie_flavour(${name} SONAME ${soname} SHARES abi/gnu OBJC_FLAGS ${arg_OBJC_FLAGS} EXCLUDE ${arg_EXCLUDE}
    TEST_COMPILER "${CMAKE_C_COMPILER}" ${SELKIE_TARGET_FLAG} ${arg_OBJC_FLAGS} ${SELKIE_SANITIZE_FLAGS}
      -Qunused-arguments -isystem "${prefix}/include" "-L${prefix}/lib" "${run_path}" -lobjc ${arg_TEST_FLAGS})

  # What only other flavours export is dropped.
  target_compile_options(runtime_${name}_objects PRIVATE -ffunction-sections -fdata-sections)
  target_link_options(runtime_${name} PRIVATE LINKER:--gc-sections)

  file(MAKE_DIRECTORY "${prefix}/lib")
  file(CREATE_LINK ${soname} "${prefix}/lib/libobjc.so" SYMBOLIC)
endfunction()

# selkie_framework(TARGET NAME LIBRARY... [STATIC LIBRARY...])
# Builds the sources under the current folder, without ARC, into the apple prefix as -lNAME.
# Those in a folder arch/PROCESSOR are built for that processor only. The libraries after STATIC are
# what the others need in a static link.
function(selkie_framework target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" STATIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.[cmS])
  set(own_processor ${sources})
  list(FILTER own_processor INCLUDE REGEX "(^|/)arch/${CMAKE_SYSTEM_PROCESSOR}/")
  list(FILTER sources EXCLUDE REGEX "(^|/)arch/.*/")
  list(APPEND sources ${own_processor})
  if(NOT sources)
    return()
  endif()
  set(soname lib${name}-selkie.so.${PROJECT_VERSION_MAJOR})
  selkie_library(${target} apple ${soname} ${sources})
  target_include_directories(${target}_objects PRIVATE "${PROJECT_SOURCE_DIR}/include")
  list(JOIN SELKIE_APPLE_FLAGS " " flags)
  target_compile_options(${target}_objects PRIVATE "SHELL:${flags}"
    "$<$<COMPILE_LANGUAGE:OBJC>:-fobjc-weak>")
  target_link_libraries(${target} PRIVATE start_object runtime_apple ${arg_UNPARSED_ARGUMENTS})
  selkie_link_scripts(${target} ${name} NEEDS ${arg_UNPARSED_ARGUMENTS} ${arg_STATIC} objc)
endfunction()
