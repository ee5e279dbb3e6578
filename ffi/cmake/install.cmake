# Installs a copy that needs no Rust and may be moved, for find_package and pkg-config.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/camrig")
set(file_dir "${CMAKE_INSTALL_LIBDIR}")
if(camrig_import_name)
  set(file_dir "${CMAKE_INSTALL_BINDIR}")
  install(FILES "${camrig_import_file}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
endif()
install(FILES "${camrig_file}" DESTINATION "${file_dir}")
install(FILES "${camrig_include_dir}/camrig.h" "${camrig_include_dir}/camrig.hpp"
        DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

configure_package_config_file(cmake/camrig-config.cmake.in camrig-config.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS file_dir CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(camrig-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/properties.cmake
              "${PROJECT_BINARY_DIR}/camrig-config.cmake" "${PROJECT_BINARY_DIR}/camrig-config-version.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH pc_include_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM camrig_definitions PREPEND -D OUTPUT_VARIABLE pc_definitions)
list(JOIN camrig_system_libraries " " pc_libraries)
configure_file(cmake/camrig.pc.in camrig.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/camrig.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
