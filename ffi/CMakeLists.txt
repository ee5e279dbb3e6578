# Gives the target camrig::camrig. Cargo builds the core and the C ABI, and nothing else.
cmake_minimum_required(VERSION 3.20...3.31)

get_filename_component(camrig_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
file(STRINGS "${camrig_root}/Cargo.toml" version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" camrig_version "${version_line}")
project(camrig VERSION ${camrig_version} LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(CAMRIG_SHARED "Link camrig as a shared library" ${BUILD_SHARED_LIBS})
option(CAMRIG_INSTALL "Install camrig's library, headers and package files" ${is_top_level})
set(CAMRIG_RUST_TARGET "" CACHE STRING "Rust's name for the target, such as thumbv6m-none-eabi")
set(CAMRIG_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

include(cmake/library.cmake)

set(camrig_include_dir "${camrig_root}/include")
set(camrig_file "${camrig_build_dir}/${camrig_file_name}")
set(camrig_import_file "${camrig_build_dir}/${camrig_import_name}")
add_library(camrig::camrig ${camrig_kind} IMPORTED GLOBAL)
include(cmake/properties.cmake)
add_dependencies(camrig::camrig camrig_cargo)

if(CAMRIG_INSTALL)
  include(cmake/install.cmake)
endif()
