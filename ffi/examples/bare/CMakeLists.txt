# Plain C firmware for the micro:bit's Cortex-M0, with no C library:
#   cmake -S ffi/examples/bare -B target/bare-c --toolchain cortex-m0.cmake && cmake --build target/bare-c
#   qemu-system-arm -M microbit -nographic -semihosting -kernel target/bare-c/patrol
# Without the toolchain file, the same game builds for the desktop and prints the same.
cmake_minimum_required(VERSION 3.20)
project(patrol LANGUAGES C)

add_subdirectory(../.. camrig)

add_executable(patrol main.c)
target_link_libraries(patrol PRIVATE camrig::camrig)
if(CMAKE_CROSSCOMPILING)
  target_sources(patrol PRIVATE microbit.c)
  target_link_options(patrol PRIVATE -nostdlib -Wl,--gc-sections -T "${CMAKE_CURRENT_SOURCE_DIR}/microbit.ld")
endif()
