# The gnustep flavour: a prefix that stands in for libobjc2's.
set(prefix "${SELKIE_PREFIXES}/gnustep")

# The flavour has weak references of its own.
selkie_gnu_flavour(gnustep libobjc.so.4.6 OBJC_FLAGS ${SELKIE_GNUSTEP_FLAGS} EXCLUDE "^object/weak"
  TEST_FLAGS -fobjc-arc -fobjc-weak -fsanitize-link-c++-runtime -lstdc++ -lm)

# libobjc2 has these on arm64 too, where one function serves every kind of result.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  target_link_options(runtime_gnustep PRIVATE
    LINKER:--defsym=objc_msgSend_stret=objc_msgSend LINKER:--defsym=objc_msgSend_fpret=objc_msgSend)
endif()

configure_file(libobjc.pc "${prefix}/lib/pkgconfig/libobjc.pc" COPYONLY)
configure_file(libobjcConfig.cmake "${prefix}/lib/cmake/libobjc/libobjcConfig.cmake" COPYONLY)
