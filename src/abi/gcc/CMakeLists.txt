# The gcc flavour: a drop-in for GCC's libobjc.so.4.
set(prefix "${SELKIE_PREFIXES}/gcc")
set(abi_flags -fobjc-runtime=gcc -fobjc-exceptions -fexceptions)

set(run_path "-Wl,-rpath,${prefix}/lib")
if(CMAKE_CROSSCOMPILING)
  string(APPEND run_path ":/usr/${CMAKE_C_COMPILER_TARGET}/lib")
endif()

# Compiled code looks a method up and then calls it, so no messenger is needed. Blocks and counting are left
# to GNUstep Base, whose own definitions would collide with ours.
selkie_flavour(gcc SONAME libobjc.so.4 SHARES abi/gnu OBJC_FLAGS ${abi_flags}
  EXCLUDE "^arch/.*/(send|forward|trampolines)" "^dispatch/(block_imp|forward|load)" "^model/block"
    "^object/(arc|association|block\\.|block_rivals|count|instance|ivar_access|pool|weak)"
  TEST_COMPILER "${CMAKE_C_COMPILER}" ${SELKIE_TARGET_FLAG} ${abi_flags} ${SELKIE_SANITIZE_FLAGS} -Qunused-arguments
    -fblocks -isystem "${prefix}/include" "-L${prefix}/lib" "${run_path}" -lobjc)

# What only other flavours export is dropped.
target_compile_options(runtime_gcc_objects PRIVATE -ffunction-sections -fdata-sections)
target_link_options(runtime_gcc PRIVATE LINKER:--gc-sections)

file(MAKE_DIRECTORY "${prefix}/lib")
file(CREATE_LINK libobjc.so.4 "${prefix}/lib/libobjc.so" SYMBOLIC)
