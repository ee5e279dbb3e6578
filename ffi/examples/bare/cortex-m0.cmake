set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
# Rust's objects say that enums take 32 bits, and the linker warns of any that differ.
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0 -mthumb -Os -ffreestanding -fno-short-enums")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,noexecstack")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CAMRIG_RUST_TARGET thumbv6m-none-eabi CACHE STRING "Rust's name for this chip")
