set(prelude "${CMAKE_CURRENT_SOURCE_DIR}/src/language/prelude.yaml")
set(combat "${CMAKE_CURRENT_SOURCE_DIR}/src/language/libraries/Combat.yaml")
file(READ "${prelude}" prelude_text)
file(READ "${combat}" combat_text)
configure_file("${PROJECT_SOURCE_DIR}/cmake/prelude_text.h.in" generated/prelude_text.h @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${prelude}" "${combat}")

# What the engine's sources see and its users do not. The unit tests see it too.
add_library(gaslab_internals INTERFACE)
target_include_directories(gaslab_internals INTERFACE src "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_compile_definitions(gaslab_internals INTERFACE $<$<BOOL:${GASLAB_ASSERTIONS}>:GASLAB_ASSERTIONS>)
target_link_libraries(gaslab_internals INTERFACE gaslab_yaml gaslab_lua gaslab_utf8proc gaslab_json gaslab_csv)

add_library(gaslab_engine STATIC)
add_library(gaslab::engine ALIAS gaslab_engine)
gaslab_add_sources(gaslab_engine src
  APART core/catalogue language/check language/editor language/tables lab/balance lab/numbers lab/play lab/sheet sim/actions sim/lua
    io/unreal io/saves)
# It packs ids into vector registers through the stack, which stalls the tick loop.
target_compile_options(gaslab_engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
if(EMSCRIPTEN)
  # Nothing asks for a type as it runs, and the page would download the name of every lambda.
  target_compile_options(gaslab_engine PRIVATE -fno-rtti)
endif()
target_include_directories(gaslab_engine PUBLIC include)
target_compile_features(gaslab_engine PUBLIC cxx_std_20)
target_link_libraries(gaslab_engine PRIVATE gaslab_internals)

if(NOT EMSCRIPTEN)
  # So that they link into a game's shared library. As none of their symbols can then be replaced from outside, calls
  # are as direct, and are inlined as freely, as in a program.
  set_target_properties(gaslab_engine gaslab_yaml gaslab_lua gaslab_utf8proc PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  add_subdirectory(c)
endif()
