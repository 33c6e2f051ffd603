# Completes the build folder's bin/, lib/ and share/, installs them as they stand, and packages them.
# Nothing in them holds an absolute path, so the tree can be moved.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

list(JOIN SELKIE_APPLE_FLAGS " " program_flags)
foreach(module selkie selkie-foundation selkie-xctest)
  configure_file(${module}.pc.in "${SELKIE_TREE}/lib/pkgconfig/${module}.pc" @ONLY)
endforeach()

include(CMakePackageConfigHelpers)
configure_file(SelkieConfig.cmake.in "${SELKIE_TREE}/lib/cmake/Selkie/SelkieConfig.cmake" @ONLY)
write_basic_package_version_file("${SELKIE_TREE}/lib/cmake/Selkie/SelkieConfigVersion.cmake"
  COMPATIBILITY SameMajorVersion)

configure_file(completion.bash "${SELKIE_TREE}/share/bash-completion/completions/selkie" COPYONLY)

set(man_page "${SELKIE_TREE}/share/man/man1/selkie.1")
file(MAKE_DIRECTORY "${SELKIE_TREE}/share/man/man1")
add_custom_command(OUTPUT "${man_page}" DEPENDS selkie ../tools/man-page VERBATIM
  COMMAND "${PROJECT_SOURCE_DIR}/tools/man-page" $<TARGET_FILE:selkie> "${man_page}")
add_custom_target(man_page ALL DEPENDS "${man_page}")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME selkie)
set(cross_prefixes aarch64-linux-gnu)
install(PROGRAMS $<TARGET_FILE:selkie> DESTINATION bin)
install(DIRECTORY "${SELKIE_TREE}/lib" "${SELKIE_TREE}/share" DESTINATION .
  REGEX "/lib/selkie/(${cross_prefixes}|gnustep-base)$" EXCLUDE)
install(DIRECTORY ../docs/ DESTINATION share/doc/selkie OPTIONAL)
install(DIRECTORY "${SELKIE_PREFIXES}/${cross_prefixes}" DESTINATION lib/selkie COMPONENT cross OPTIONAL)
install(DIRECTORY "${SELKIE_PREFIXES}/gnustep-base" DESTINATION lib/selkie USE_SOURCE_PERMISSIONS
  COMPONENT gnustep-base OPTIONAL)

# The package holds the host's component alone.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Selkie maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Runs Objective-C from stock clang, with a compact Foundation and tools to inspect it.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Selkie;selkie;/")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang (>= 1:14)")
# The libraries are for -static.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libffi-dev, libutf8proc-dev, libpcre2-dev, libdw-dev, libbz2-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gdb, pkgconf")
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
