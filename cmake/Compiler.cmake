# Flags. Those set here for the directory reach third-party code too, but never a parent project.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A fused multiply-add rounds differently, and WebAssembly has none.
if(NOT MSVC)
  add_compile_options(-ffp-contract=off)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_compile_options(/clang:-ffp-contract=off)
else()
  # It fuses none since Visual Studio 2022.
  add_compile_options(/fp:precise)
endif()

if(MSVC)
  # The sources are UTF-8 whatever the machine's code page, and a unity file has more than 65,279 sections.
  add_compile_options(/utf-8 /bigobj "$<$<COMPILE_LANGUAGE:CXX>:/permissive-;/Zc:__cplusplus;/EHsc>")
  # Standard macros; and room to work out the catalogues and the lists of fields as it compiles.
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/Zc:preprocessor;/constexpr:steps10000000>")
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  # A program's stack is as large as on Linux.
  add_link_options(/STACK:8388608)
elseif(MINGW)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wa,-mbig-obj>)
  add_link_options(LINKER:--stack,8388608)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX=1)
endif()

if(GASLAB_PORTABLE)
  add_compile_definitions(GASLAB_PORTABLE)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -mnontrapping-fptoint -fno-c++-static-destructors)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sSTACK_SIZE=4MB)
endif()

if(GASLAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # Checks as calls, not inline: far less code to compile.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(GASLAB_FUZZ)
  # Tracing comparisons would halve the tries a second, to guess words that the dictionary has anyway.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

function(gaslab_enable_warnings target)
  # We never see MSVC's warnings. These are the ones that its own projects start with, less those for narrowing.
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /wd4244 /wd4267)
    return()
  endif()
  # Definition structs have defaults, so that a designated initialiser may leave fields out.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 sees an overlap in `"text" + std::string` that is not there.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND GASLAB_SANITIZE)
    # The sanitizers' own branches mislead the warnings that follow the flow of optimised code.
    target_compile_options(${target} PRIVATE
      -Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT EMSCRIPTEN)
    # Clang 19 blames us for what libstdc++ 12's stable_sort calls.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  # We never see Apple's warnings, so one of them must not stop a user's build.
  if(GASLAB_WARNINGS_AS_ERRORS AND NOT CMAKE_CXX_COMPILER_ID STREQUAL "AppleClang")
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()
