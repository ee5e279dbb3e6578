# cmake -S ffi/examples/bullet -B target/bullet && cmake --build target/bullet && target/bullet/corridors
cmake_minimum_required(VERSION 3.20)
project(corridors LANGUAGES CXX)

add_subdirectory(../.. camrig)
find_package(Bullet MODULE REQUIRED)

add_executable(corridors main.cpp)
target_include_directories(corridors SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(corridors PRIVATE camrig::camrig ${BULLET_LIBRARIES})
