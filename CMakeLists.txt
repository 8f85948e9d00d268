# For `add_subdirectory` or `FetchContent`. It needs Rust's `cargo`, and gives
#
#     knightpath::knightpath    the C functions of src/knightpath.h, as a static library
#     knightpath_add_table()    a header that `knight table` writes at build time
#
# docs/c.md has an example.

cmake_minimum_required(VERSION 3.20)
project(knightpath VERSION 0.1.0 LANGUAGES C)

find_program(KNIGHTPATH_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)
set(cargo_options --quiet --locked --release -p knightpath --manifest-path "${PROJECT_SOURCE_DIR}/Cargo.toml")

# Cargo knows what is out of date, so it is always asked. The two builds have different features, and
# would undo each other's work in one folder.
set(archive "${PROJECT_BINARY_DIR}/library/release/${CMAKE_STATIC_LIBRARY_PREFIX}knightpath${CMAKE_STATIC_LIBRARY_SUFFIX}")
add_custom_target(knightpath_build_library
  COMMAND "${KNIGHTPATH_CARGO}" rustc ${cargo_options} --target-dir library --lib --crate-type staticlib --features c-api
  BYPRODUCTS "${archive}"
  VERBATIM)

set(command "${PROJECT_BINARY_DIR}/command/release/knight")
if(CMAKE_HOST_WIN32)
  string(APPEND command .exe)
endif()
add_custom_target(knightpath_build_command
  COMMAND "${KNIGHTPATH_CARGO}" build ${cargo_options} --target-dir command --bin knight
  BYPRODUCTS "${command}"
  VERBATIM)
set_target_properties(knightpath_build_command PROPERTIES KNIGHTPATH_FILE "${command}")

add_library(knightpath::knightpath STATIC IMPORTED GLOBAL)
add_dependencies(knightpath::knightpath knightpath_build_library)
set_target_properties(knightpath::knightpath PROPERTIES IMPORTED_LOCATION "${archive}")
target_include_directories(knightpath::knightpath INTERFACE "${PROJECT_SOURCE_DIR}/src")
# What Rust's standard library needs.
if(WIN32)
  target_link_libraries(knightpath::knightpath INTERFACE ntdll userenv ws2_32)
else()
  target_link_libraries(knightpath::knightpath INTERFACE pthread m ${CMAKE_DL_LIBS})
endif()

# knightpath_add_table(NAME [MAPS FILE...] [BLOCK_FILES FILE...] [OPTIONS WORD...])
#
# Adds the target NAME. Whatever links it can include NAME.h, whose functions are NAME_distance and
# NAME_next. The OPTIONS are those of `knight table`. The header is written again when a file changes.
function(knightpath_add_table name)
  cmake_parse_arguments(PARSE_ARGV 1 table "" "" "MAPS;BLOCK_FILES;OPTIONS")
  if(DEFINED table_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "knightpath_add_table: expected MAPS, BLOCK_FILES or OPTIONS before ${table_UNPARSED_ARGUMENTS}")
  endif()
  list(TRANSFORM table_MAPS PREPEND --map= OUTPUT_VARIABLE map_options)
  list(TRANSFORM table_BLOCK_FILES PREPEND --block-file= OUTPUT_VARIABLE block_options)
  get_target_property(command knightpath_build_command KNIGHTPATH_FILE)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/knightpath-tables")
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${folder}/${name}.h"
    COMMAND "${command}" table --lang c --name ${name} ${map_options} ${block_options} ${table_OPTIONS}
            --output "${folder}/${name}.h"
    DEPENDS knightpath_build_command "${command}" ${table_MAPS} ${table_BLOCK_FILES}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  add_library(${name} INTERFACE "${folder}/${name}.h")
  target_include_directories(${name} INTERFACE "${folder}")
endfunction()
