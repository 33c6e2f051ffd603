# find_package(libobjc) gives the target `objc`, as it does with libobjc2.
if(NOT TARGET objc)
  get_filename_component(_libobjc_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(objc SHARED IMPORTED)
  set_target_properties(objc PROPERTIES IMPORTED_LOCATION "${_libobjc_prefix}/lib/libobjc.so.4.6"
    IMPORTED_SONAME libobjc.so.4.6 INTERFACE_INCLUDE_DIRECTORIES "${_libobjc_prefix}/include")
endif()
