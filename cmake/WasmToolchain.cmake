# Hands over to the toolchain file of the Emscripten that ./dev installed, or else of the one on PATH.
set(tools "${CMAKE_CURRENT_LIST_DIR}/../.tools")
find_program(GASLAB_EM_CONFIG em-config HINTS "${tools}/env/bin" "${tools}/emsdk/upstream/emscripten" REQUIRED)
execute_process(COMMAND "${GASLAB_EM_CONFIG}" EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# Left to itself, Emscripten prefers a program named `nodejs`, which is the distribution's, however old.
file(GLOB emsdk_node "${tools}/emsdk/node/*/bin")
find_program(GASLAB_NODE node HINTS "${tools}/env/bin" ${emsdk_node} REQUIRED)
set(CMAKE_CROSSCOMPILING_EMULATOR "${GASLAB_NODE}")

include("${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake")
