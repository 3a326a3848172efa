# How the backend's folders are built: TableGen first, then C++.

set(RISCW_GENERATED "${CMAKE_CURRENT_BINARY_DIR}/Generated")
file(MAKE_DIRECTORY "${RISCW_GENERATED}")
set(RISCW_ROOT "${CMAKE_CURRENT_SOURCE_DIR}")

# No table depends on the C of a meaning, so they all watch a copy without it.
set(RISCW_CUSTOM "${RISCW_GENERATED}/RISCWCustom.txt")
set(copier "${RISCW_ROOT}/Extras/Meanings/WithoutMeanings.py"
  "${RISCW_ROOT}/Extras/Custom/RISCWCustom.td")
add_custom_command(OUTPUT "${RISCW_CUSTOM}"
  COMMAND python3 -B ${copier} "${RISCW_CUSTOM}"
  DEPENDS ${copier}
  COMMENT "Reading RISCWCustom.td"
  VERBATIM)
add_custom_target(RISCWCustomCopy DEPENDS "${RISCW_CUSTOM}")

# riscw_tablegen(NAME ROOT.td [OUTPUT.inc FLAGS]...): generates each output from
# the root. An output whose text stays the same keeps its date, so an edit
# rebuilds only the C++ that it changes. The workshop sets the launcher.
function(riscw_tablegen name root)
  file(GLOB tables CONFIGURE_DEPENDS "${RISCW_ROOT}/Core/*/*.td"
    "${RISCW_ROOT}/Extras/*/*.td")
  list(FILTER tables EXCLUDE REGEX "(BaseMeanings|RISCWCustom)[.]td$")
  list(APPEND tables "${RISCW_CUSTOM}")
  if(NOT name MATCHES "RISCWDAGTables|RISCWGISelTables")
    list(FILTER tables EXCLUDE REGEX "Pattern[A-Za-z]*[.]td$")
  endif()
  if(NOT name MATCHES "Combiner")
    list(FILTER tables EXCLUDE REGEX "Combine[.]td$")
  endif()
  list(TRANSFORM RISCW_EXTRAS PREPEND -D OUTPUT_VARIABLE defines)

  set(pairs ${ARGN})
  while(pairs)
    list(POP_FRONT pairs file flags)
    separate_arguments(flags)
    set(output "${RISCW_GENERATED}/${file}")
    set(command "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen" ${flags} ${defines}
      -I "${RISCW_ROOT}/Core" -I "${RISCW_ROOT}/Extras" -I "${LLVM_INCLUDE_DIR}"
      "${CMAKE_CURRENT_SOURCE_DIR}/${root}")
    set(script)
    if(flags MATCHES "-gen-dag-isel|-gen-global-isel" AND NOT name MATCHES "Unused")
      # These tables are made to say which pattern or rule they use.
      set(script "${RISCW_ROOT}/Explorer/AnnotateTables.py")
      # No path for Python: a workshop reuses a table only if its command is the
      # same, and may find another python3 than this build did.
      list(PREPEND command python3 -B "${script}" "${output}")
      file(GLOB script "${RISCW_ROOT}/Explorer/*.py")
    else()
      list(APPEND command --write-if-changed -o "${output}")
    endif()
    add_custom_command(OUTPUT "${output}"
      COMMAND ${RISCW_TABLEGEN_LAUNCHER} ${command}
      DEPENDS ${tables} ${script}
      COMMENT "Generating ${file}"
      VERBATIM)
    list(APPEND outputs "${output}")
  endwhile()
  add_custom_target(${name} DEPENDS ${outputs})
  add_dependencies(${name} RISCWCustomCopy)
endfunction()

# The whole backend, to link a program with.
add_library(RISCWBackend INTERFACE)
target_link_libraries(RISCWBackend INTERFACE
  LLVMAsmPrinter LLVMCodeGen LLVMGlobalISel LLVMMCDisassembler LLVMMCParser
  LLVMSelectionDAG)

include(Explorer/RulePlaces/RulePlaces.cmake)

# The workshop turns this on for a copy with instructions of its own, and
# scripts/test-plain does too.
option(RISCW_UNITY "Compile each part of the backend as one file" OFF)

# riscw_backend_library(NAME SOURCE...): a part of the backend.
function(riscw_backend_library name)
  riscw_library(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES
    UNITY_BUILD ${RISCW_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  # These stay apart: they include a selector's tables, or their names clash.
  set(apart ${ARGN})
  list(FILTER apart INCLUDE REGEX
    "Core/(GlobalISel|SelectionDAG)/|(DAGToDAG|Selector|Combiner)[.]cpp$")
  set_property(SOURCE ${apart} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  if(RISCW_UNITY)
    target_compile_options(${name} PRIVATE -Wno-macro-redefined) # DEBUG_TYPE.
  endif()
  riscw_rule_places(${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC "${RISCW_GENERATED}")
  add_dependencies(${name} RISCWTables)
  target_sources(RISCWBackend INTERFACE $<TARGET_OBJECTS:${name}>)
endfunction()

# riscw_line_tables(NAME): lets an error name the file and the line of a mistake,
# in the code that learners change.
function(riscw_line_tables name)
  target_compile_options(${name} PRIVATE -g1
    "-fdebug-prefix-map=${PROJECT_SOURCE_DIR}/="
    "-fdebug-prefix-map=${PROJECT_BINARY_DIR}=."
    # The last that fits wins, and a workshop's source lies inside its build.
    "-fdebug-prefix-map=${RISCW_ROOT}/=RISCW/")
endfunction()
