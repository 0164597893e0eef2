cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C CXX)

include(FetchContent)
FetchContent_Declare(gaslab GIT_REPOSITORY "${GASLAB_URL}" GIT_TAG main)
FetchContent_MakeAvailable(gaslab)

add_executable(game-loop main.cpp)
target_link_libraries(game-loop PRIVATE gaslab::engine)

add_executable(game-loop-c main.c)
target_link_libraries(game-loop-c PRIVATE gaslab::c)

add_executable(hashes hashes.cpp project_files.cpp)
target_link_libraries(hashes PRIVATE gaslab::engine)

foreach(unwanted gaslab_cli gaslab_tests gaslab_hashes gaslab_module)
  if(TARGET ${unwanted})
    message(FATAL_ERROR "A game that fetches the engine should not get ${unwanted}.")
  endif()
endforeach()
