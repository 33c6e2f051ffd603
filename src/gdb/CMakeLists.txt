# The gdb script. gdb loads the file that is named after a library and lies beside it. Ours is a link into
# share/gdb/auto-load, because gdb trusts that folder when the prefix is /usr.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

selkie_copy(gdb_modules "${CMAKE_CURRENT_SOURCE_DIR}/selkie_gdb" "${SELKIE_TREE}/share/selkie/selkie_gdb" *.py)
configure_file(selkie-gdb.py "${SELKIE_TREE}/share/gdb/auto-load/selkie-gdb.py" COPYONLY)
get_target_property(soname runtime_apple OUTPUT_NAME)
file(CREATE_LINK ../../../../share/gdb/auto-load/selkie-gdb.py "${SELKIE_PREFIXES}/apple/lib/${soname}-gdb.py"
  SYMBOLIC)
add_dependencies(runtime_apple gdb_modules)
