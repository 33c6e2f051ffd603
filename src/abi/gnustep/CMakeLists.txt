# The gnustep flavour: a prefix that stands in for libobjc2's.
set(prefix "${SELKIE_PREFIXES}/gnustep")

# The flavour has weak references of its own. Its tests use the runtime alone, without GNUstep Base.
selkie_flavour(gnustep SONAME libobjc.so.4.6 SHARES abi/gnu OBJC_FLAGS -fobjc-runtime=gnustep-2.0
  EXCLUDE "^object/weak"
  TEST_COMPILER "${SELKIE_TREE}/bin/selkie" cc --gnustep-runtime ${SELKIE_TARGET_FLAG})

# What only other flavours export is dropped.
target_compile_options(runtime_gnustep_objects PRIVATE -ffunction-sections -fdata-sections)
target_link_options(runtime_gnustep PRIVATE LINKER:--gc-sections)

# libobjc2 has these on arm64 too, where one function serves every kind of result.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  target_link_options(runtime_gnustep PRIVATE
    LINKER:--defsym=objc_msgSend_stret=objc_msgSend LINKER:--defsym=objc_msgSend_fpret=objc_msgSend)
endif()

configure_file(libobjc.pc "${prefix}/lib/pkgconfig/libobjc.pc" COPYONLY)
configure_file(libobjcConfig.cmake "${prefix}/lib/cmake/libobjc/libobjcConfig.cmake" COPYONLY)
file(CREATE_LINK libobjc.so.4.6 "${prefix}/lib/libobjc.so" SYMBOLIC)
