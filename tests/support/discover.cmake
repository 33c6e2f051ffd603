# Lists the tests for CTest, each as AREA/NAME:
#   AREA/NAME.m, .mm, .c    a program that passes by exiting 0
#   AREA/NAME/expected.txt  a program, from all the folder's sources, that must also print this
#   AREA/NAME/leaks.txt     LeakSanitizer's suppressions, for what that program leaks on a Mac too
#   AREA/NAME.sh            a scenario: see scenario.sh
# and examples/NAME for each example with an examples/expected/NAME.txt.
# Comment lines near the top of a source or scenario adjust it:
#   flags: FLAG...          more compiler flags
#   flavours: NAME...       the flavours that it runs on (default: apple); others are named AREA/NAME@FLAVOUR
#   skip: TRAIT...          builds where it cannot run: address, thread, sanitized (either), emulated
#   labels: slow            leaves it to CI: `make test` passes over it
#   timeout: SECONDS        (default: 120)
cmake_policy(VERSION 3.21)
set(tests [[@CMAKE_CURRENT_SOURCE_DIR@]])
set(examples [[@PROJECT_SOURCE_DIR@/examples]])
set(traits @traits@)
set(optimization @SELKIE_TEST_OPTIMIZATION@)
set(clang [[@SELKIE_TEST_CLANG@]])
set(environment [[SELKIE_SOURCE=@PROJECT_SOURCE_DIR@]] [[SELKIE_BUILD=@PROJECT_BINARY_DIR@]]
  [[SELKIE_TREE=@SELKIE_TREE@]] [[SELKIE_PREFIXES=@SELKIE_PREFIXES@]] [[TEST_EMULATOR=@emulator@]]
  [[TEST_TRAITS=@traits@]])
@compilers@

# Sets the variable `key` to the words of the test's "key:" line, or else to the remaining arguments.
function(read_setting key)
  set(${key} ${ARGN} PARENT_SCOPE)
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" line REGEX "^(//|#) ${key}: " LIMIT_COUNT 1 ENCODING UTF-8)
    if(line MATCHES "^[/#]+ ${key}: (.*)")
      separate_arguments(words UNIX_COMMAND "${CMAKE_MATCH_1}")
      set(${key} ${words} PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Adds the test at `path`, made of `sources`, on each of its flavours that this build has.
function(add_flavours name path clang optimization)
  read_setting(skip)
  foreach(trait IN LISTS skip)
    if(trait IN_LIST traits)
      return()
    endif()
  endforeach()
  read_setting(flags)
  read_setting(flavours apple)
  read_setting(labels)
  read_setting(timeout 120)
  foreach(flavour IN LISTS flavours)
    if(DEFINED compiler_${flavour})
      string(REGEX REPLACE "@apple$" "" test "${name}@${flavour}")
      add_test("${test}" "${tests}/support/run-test.sh" "${path}"
        ${compiler_${flavour}} -g ${optimization} "-I${tests}/support" ${flags})
      set_tests_properties("${test}" PROPERTIES TIMEOUT ${timeout} SKIP_RETURN_CODE 77 LABELS "${labels}"
        ENVIRONMENT "${environment};SELKIE_CLANG=${clang};TEST_FLAVOUR=${flavour}")
    endif()
  endforeach()
endfunction()

# In a plain build, the acceptance programs run at two levels, and with clang 19 too where it is installed.
find_program(other_clang clang-19)
if(NOT other_clang OR clang MATCHES "clang-19$")
  set(other_clang "")
endif()

file(GLOB paths RELATIVE "${tests}" "${tests}/*/*.[cm]" "${tests}/*/*.mm" "${tests}/*/*.sh"
  "${tests}/*/*/expected.txt")
list(FILTER paths EXCLUDE REGEX "^support/|/fixtures/")
foreach(path IN LISTS paths)
  string(REGEX REPLACE "/expected\\.txt$" "" path "${path}")
  string(REGEX REPLACE "\\.[a-z]+$" "" name "${path}")
  set(path "${tests}/${path}")
  set(sources "${path}")
  if(IS_DIRECTORY "${path}")
    file(GLOB sources "${path}/*.[cm]" "${path}/*.mm")
  endif()
  if(name MATCHES "^acceptance/" AND NOT traits)
    foreach(compiler "${clang}" ${other_clang})
      get_filename_component(compiler_name "${compiler}" NAME)
      foreach(level -O0 -O2)
        add_flavours("${name}:${compiler_name}${level}" "${path}" "${compiler}" ${level})
      endforeach()
    endforeach()
  else()
    add_flavours("${name}" "${path}" "${clang}" ${optimization})
  endif()
endforeach()

file(GLOB outputs "${examples}/expected/*.txt")
foreach(output IN LISTS outputs)
  get_filename_component(name "${output}" NAME_WE)
  set(sources "${examples}/${name}.m")
  add_flavours("examples/${name}" "${sources}" "${clang}" ${optimization})
endforeach()
