# run.py builds the benchmarks, once per runtime. This target is never built by default: it tells clang-tidy
# and editors how their sources are compiled for the apple flavour.
file(GLOB sources CONFIGURE_DEPENDS harness/*.c rows/*.m foundation/*.m startup/*.m)
add_library(bench_objects OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(bench_objects PRIVATE harness abi/apple "${PROJECT_SOURCE_DIR}/include")
list(JOIN SELKIE_APPLE_FLAGS " " flags)
target_compile_options(bench_objects PRIVATE "SHELL:${flags}")

foreach(source IN LISTS sources)
  file(STRINGS "${source}" line REGEX "^// flags: " ENCODING UTF-8)
  string(REPLACE "// flags: " "" flags "${line}")
  set_source_files_properties("${source}" PROPERTIES COMPILE_FLAGS "${flags}")
endforeach()
