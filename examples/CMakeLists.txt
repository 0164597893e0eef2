# A project of its own, which uses GasLab as a game would: cmake -S examples -B BUILD -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.25)
project(GasLabExamples LANGUAGES C CXX)

find_package(gaslab REQUIRED)

add_executable(game-loop game-loop/main.cpp)
target_link_libraries(game-loop PRIVATE gaslab::engine)

add_executable(game-loop-c game-loop/main.c)
target_link_libraries(game-loop-c PRIVATE gaslab::c)

add_executable(rollback-server rollback/server.cpp)
target_link_libraries(rollback-server PRIVATE gaslab::engine)

find_path(WEBSOCKETS_INCLUDE_DIR libwebsockets.h)
find_library(WEBSOCKETS_LIBRARY websockets)
if(WEBSOCKETS_INCLUDE_DIR AND WEBSOCKETS_LIBRARY)
  add_executable(attach attach/main.cpp attach/sandbox_server.cpp)
  target_include_directories(attach SYSTEM PRIVATE "${WEBSOCKETS_INCLUDE_DIR}")
  target_link_libraries(attach PRIVATE gaslab::engine "${WEBSOCKETS_LIBRARY}")
else()
  message(STATUS "Leaving out the attach example, which needs libwebsockets (Debian's libwebsockets-dev).")
endif()
