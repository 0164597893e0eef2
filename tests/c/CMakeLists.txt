add_executable(gaslab_c_tests game.c lifetimes.c main.c random_calls.c wrong_calls.c)
target_compile_definitions(gaslab_c_tests PRIVATE GASLAB_GAME="${CMAKE_CURRENT_SOURCE_DIR}/game.yaml")
target_link_libraries(gaslab_c_tests PRIVATE gaslab::c)
target_compile_options(gaslab_c_tests PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${GASLAB_WARNINGS_AS_ERRORS}>:-Werror>)
set_target_properties(gaslab_c_tests PROPERTIES
  C_STANDARD 99 C_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
