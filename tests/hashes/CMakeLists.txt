add_executable(gaslab_hashes EXCLUDE_FROM_ALL ../../engine/cli/project_files.cpp)
gaslab_add_sources(gaslab_hashes "${CMAKE_CURRENT_SOURCE_DIR}" EXCEPT saves)
target_include_directories(gaslab_hashes PRIVATE ../../engine/cli)
target_link_libraries(gaslab_hashes PRIVATE gaslab::engine)

add_executable(gaslab_saves EXCLUDE_FROM_ALL ../unit/support/random_project.cpp)
gaslab_add_sources(gaslab_saves "${CMAKE_CURRENT_SOURCE_DIR}/saves")
target_include_directories(gaslab_saves PRIVATE ../unit)
target_link_libraries(gaslab_saves PRIVATE gaslab::engine gaslab_internals)

add_executable(gaslab_game_loop EXCLUDE_FROM_ALL ../../examples/game-loop/main.cpp)
target_link_libraries(gaslab_game_loop PRIVATE gaslab::engine)

set_target_properties(gaslab_hashes gaslab_saves gaslab_game_loop PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
