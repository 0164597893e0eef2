# Third-party libraries. Every platform compiles the same pinned sources, as a run's hash must not depend on where it
# ran. Their targets are declared here, so that each holds only what GasLab uses.

include("${CMAKE_CURRENT_LIST_DIR}/Fetch.cmake")

# gaslab_third_party(TARGET INCLUDE_DIR SOURCE...): a static library whose warnings are not ours.
function(gaslab_third_party target include_dir)
  add_library(${target} STATIC ${ARGN})
  target_include_directories(${target} SYSTEM PUBLIC "${include_dir}")
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
endfunction()

block()
  gaslab_fetch(gaslab_yaml
    UPSTREAM https://github.com/jbeder/yaml-cpp/archive/refs/tags/0.8.0.tar.gz
             fbe74bbdcee21d656715688706da3c8becfd946d92cd44705cc6098bb23b3a16
    DEBIAN   yaml-cpp_0.8.0+dfsg.orig.tar.xz
             32c85a5f36633a9005b20261b35fccb0d8ec69e9ef16c67de7d5d007944e3709)
  # The parser alone: the engine builds its own tree from the events, and emits no YAML.
  set(sources
    depthguard directives exceptions exp null parser regex_yaml scanner scanscalar scantag scantoken simplekey
    singledocparser stream tag)
  list(TRANSFORM sources REPLACE ".+" "${gaslab_yaml_SOURCE_DIR}/src/\\0.cpp")
  gaslab_third_party(gaslab_yaml "${gaslab_yaml_SOURCE_DIR}/include" ${sources})
  target_compile_definitions(gaslab_yaml PUBLIC YAML_CPP_STATIC_DEFINE)
  set_target_properties(gaslab_yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endblock()

block()
  set(hash 9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30)
  gaslab_fetch(gaslab_lua
    UPSTREAM https://www.lua.org/ftp/lua-5.4.7.tar.gz ${hash}
    DEBIAN   lua5.4_5.4.7.orig.tar.gz ${hash})
  # No io, os, debug, package or coroutine library: what is not linked, a script cannot reach.
  set(sources
    lapi lcode lctype ldebug ldo ldump lfunc lgc llex lmem lobject lopcodes lparser lstate lstring ltable ltm lundump
    lvm lzio lauxlib lbaselib lmathlib lstrlib ltablib lutf8lib)
  list(TRANSFORM sources REPLACE ".+" "${gaslab_lua_SOURCE_DIR}/src/\\0.c")
  # As C++, a Lua error is an exception, which runs destructors on its way out.
  set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
  gaslab_third_party(gaslab_lua "${gaslab_lua_SOURCE_DIR}/src" ${sources})
  set(config "${PROJECT_SOURCE_DIR}/engine/src/sim/lua/lua_config.h")
  target_compile_options(gaslab_lua PRIVATE "$<IF:$<BOOL:${MSVC}>,/FI,-include>${config}")
endblock()

block()
  set(hash 18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1)
  gaslab_fetch(gaslab_utf8proc
    UPSTREAM https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.9.0.tar.gz ${hash}
    DEBIAN   utf8proc_2.9.0.orig.tar.gz ${hash})
  gaslab_third_party(gaslab_utf8proc "${gaslab_utf8proc_SOURCE_DIR}" "${gaslab_utf8proc_SOURCE_DIR}/utf8proc.c")
  target_compile_definitions(gaslab_utf8proc PUBLIC UTF8PROC_STATIC)
endblock()

block()
  set(hash 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406)
  gaslab_fetch(gaslab_json
    UPSTREAM https://github.com/nlohmann/json/archive/refs/tags/v3.11.3.tar.gz ${hash}
    DEBIAN   nlohmann-json3_3.11.3.orig.tar.gz ${hash})
  add_library(gaslab_json INTERFACE)
  target_include_directories(gaslab_json SYSTEM INTERFACE "${gaslab_json_SOURCE_DIR}/single_include")
  # In a namespace of our own, so that it cannot meet a game's copy that was compiled with other settings.
  target_compile_definitions(gaslab_json INTERFACE JSON_NO_IO JSON_USE_IMPLICIT_CONVERSIONS=0 NLOHMANN_JSON_NAMESPACE=nlohmann::gaslab_copy
    "NLOHMANN_JSON_NAMESPACE_BEGIN=namespace nlohmann { inline namespace gaslab_copy {" "NLOHMANN_JSON_NAMESPACE_END=}}")
endblock()

# Of the CSV readers for C and C++ that Debian has, only this one's licence suits linking into a game: libcsv is LGPL.
# Its makers publish no releases, so the one file that is compiled is pinned in place of their archive.
block()
  gaslab_fetch(gaslab_csv
    UPSTREAM https://github.com/ben-strasser/fast-cpp-csv-parser/archive/9bf299c.tar.gz
    DEBIAN   fast-cpp-csv-parser_0.0+git20160525~9bf299c.orig.tar.xz
             7523d22b56088427851c6c43d05cb55a04de627c82e334b381006b7ed58221e6)
  file(SHA256 "${gaslab_csv_SOURCE_DIR}/csv.h" hash)
  if(NOT hash STREQUAL 4d21e249027fb42cddea2edc85c8db1315d9be779fad6740ccaff7891ff9bbb3)
    message(FATAL_ERROR "${gaslab_csv_SOURCE_DIR}/csv.h is not that of commit 9bf299c.")
  endif()
  add_library(gaslab_csv INTERFACE)
  target_include_directories(gaslab_csv SYSTEM INTERFACE "${gaslab_csv_SOURCE_DIR}")
endblock()

if(GASLAB_BUILD_CLI)
  gaslab_fetch(gaslab_cli11
    UPSTREAM https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.4.1.tar.gz
             73b7ec52261ce8fe980a29df6b4ceb66243bb0b779451dbd3d014cfec9fdbb58
    DEBIAN   cli11_2.4.1+ds.orig.tar.xz
             0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292)
  # Precompiled, so that an edit to the command does not compile the library again.
  gaslab_third_party(gaslab_cli11 "${gaslab_cli11_SOURCE_DIR}/include" "${gaslab_cli11_SOURCE_DIR}/src/Precompile.cpp")
  target_compile_definitions(gaslab_cli11 PUBLIC CLI11_COMPILE)

  gaslab_fetch(gaslab_zlib
    UPSTREAM https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
             9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
    DEBIAN   zlib_1.3.dfsg+really1.3.1.orig.tar.gz
             60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb)
  # The compressor alone: the command writes links, and only the page reads them.
  set(zlib_sources adler32 deflate trees zutil)
  list(TRANSFORM zlib_sources REPLACE ".+" "${gaslab_zlib_SOURCE_DIR}/\\0.c")
  gaslab_third_party(gaslab_zlib "${gaslab_zlib_SOURCE_DIR}" ${zlib_sources})
  target_compile_definitions(gaslab_zlib PRIVATE NO_GZIP)
endif()

if(GASLAB_BUILD_TESTS)
  gaslab_fetch(gaslab_gtest
    UPSTREAM https://github.com/google/googletest/releases/download/v1.16.0/googletest-1.16.0.tar.gz
             78c676fc63881529bf97bf9d45948d905a66833fbfa5318ea2cd7478cb98f399
    DEBIAN   googletest_1.16.0.orig.tar.gz
             2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01)
  set(gtest "${gaslab_gtest_SOURCE_DIR}/googletest")
  set(gmock "${gaslab_gtest_SOURCE_DIR}/googlemock")
  gaslab_third_party(gaslab_gtest "${gtest}/include"
    "${gtest}/src/gtest-all.cc" "${gtest}/src/gtest_main.cc" "${gmock}/src/gmock-all.cc")
  target_include_directories(gaslab_gtest SYSTEM PUBLIC "${gmock}/include" PRIVATE "${gtest}" "${gmock}")
endif()
