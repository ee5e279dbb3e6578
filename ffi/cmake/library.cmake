# Asks rustc what the library is called and needs on the target, and has cargo build it.

find_program(CAMRIG_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
get_filename_component(cargo_dir "${CAMRIG_CARGO}" DIRECTORY)
find_program(CAMRIG_RUSTC rustc HINTS "${cargo_dir}")
if(NOT CAMRIG_CARGO OR NOT CAMRIG_RUSTC)
  message(FATAL_ERROR "camrig builds with Rust, and cargo or rustc was not found. "
                      "Install them with rustup, or use an installed camrig through find_package.")
endif()

set(target_flag "")
if(CAMRIG_RUST_TARGET)
  set(target_flag --target "${CAMRIG_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile camrig, set CAMRIG_RUST_TARGET to one of `rustc --print target-list`.")
endif()

# Runs rustc on an empty crate, and gives all that it printed.
function(camrig_ask_rustc answer)
  file(WRITE "${PROJECT_BINARY_DIR}/probe.rs" "")
  execute_process(COMMAND "${CAMRIG_RUSTC}" probe.rs --crate-name camrig_ffi --color never ${target_flag} ${ARGN}
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
                  RESULT_VARIABLE failed OUTPUT_VARIABLE printed ERROR_VARIABLE printed)
  if(failed)
    message(FATAL_ERROR "camrig: rustc cannot build for this target:\n${printed}")
  endif()
  string(STRIP "${printed}" printed)
  set(${answer} "${printed}" PARENT_SCOPE)
endfunction()

camrig_ask_rustc(target_facts --print cfg)
camrig_ask_rustc(target_libdir --print target-libdir)
if(CAMRIG_RUST_TARGET AND NOT IS_DIRECTORY "${target_libdir}")
  message(FATAL_ERROR "Rust's ${CAMRIG_RUST_TARGET} is not installed: run `rustup target add ${CAMRIG_RUST_TARGET}`.")
endif()

set(camrig_kind STATIC)
set(crate_type staticlib)
set(camrig_definitions "")
set(camrig_system_libraries "")
set(profile release)
set(cargo_arguments build)
if(target_facts MATCHES "target_os=\"none\"")
  if(CAMRIG_SHARED)
    message(FATAL_ERROR "${CAMRIG_RUST_TARGET} has no shared libraries: turn CAMRIG_SHARED off.")
  endif()
  set(camrig_definitions CAMRIG_BARE)
  set(profile bare)
  set(cargo_arguments rustc --lib --crate-type staticlib --no-default-features --features small)
elseif(CAMRIG_SHARED)
  set(camrig_kind SHARED)
  set(crate_type cdylib)
else()
  camrig_ask_rustc(note --crate-type staticlib --print native-static-libs -o probe.out)
  file(REMOVE "${PROJECT_BINARY_DIR}/probe.out")
  string(REGEX MATCH "native-static-libs: ([^\r\n]*)" note "${note}")
  string(REPLACE " " ";" camrig_system_libraries "${CMAKE_MATCH_1}")
  string(REPLACE "-framework;" "-framework " camrig_system_libraries "${camrig_system_libraries}")
  # The program's own compiler chooses the C run-time and the unwinder.
  list(FILTER camrig_system_libraries EXCLUDE REGEX "^(-lc|-lgcc_s|-lSystem|/defaultlib:.*|msvcrt.*)$")
endif()

# `cargo build` also links the shared library, for which a cross build may have no linker.
set(rustc_arguments "")
if(CAMRIG_RUST_TARGET AND profile STREQUAL "release")
  set(cargo_arguments rustc --lib --crate-type ${crate_type})
  if(CAMRIG_SHARED AND CMAKE_CROSSCOMPILING AND NOT MSVC)
    set(rustc_arguments -- "-Clinker=${CMAKE_C_COMPILER}")
  endif()
endif()

camrig_ask_rustc(camrig_file_name --crate-type ${crate_type} --print file-names)
set(camrig_import_name "")
if(CAMRIG_SHARED AND target_facts MATCHES "target_env=\"msvc\"")
  set(camrig_import_name "${camrig_file_name}.lib")
elseif(CAMRIG_SHARED AND target_facts MATCHES "target_os=\"windows\"")
  set(camrig_import_name "lib${camrig_file_name}.a")
endif()

cmake_path(APPEND CAMRIG_CARGO_TARGET_DIR ${CAMRIG_RUST_TARGET} ${profile} OUTPUT_VARIABLE camrig_build_dir)
set(products ${camrig_file_name} ${camrig_import_name})
list(TRANSFORM products PREPEND "${camrig_build_dir}/")

# It runs on every build, since only cargo knows what is stale.
add_custom_target(camrig_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env "RUSTC=${CAMRIG_RUSTC}" --unset=MAKEFLAGS
          "${CAMRIG_CARGO}" ${cargo_arguments} --locked --package camrig-ffi --profile ${profile} ${target_flag}
          --manifest-path "${camrig_root}/Cargo.toml" --target-dir "${CAMRIG_CARGO_TARGET_DIR}" ${rustc_arguments}
  BYPRODUCTS ${products}
  COMMENT "Building camrig with cargo"
  USES_TERMINAL VERBATIM)
