# Gets a library's pinned source: from Debian's archive where apt is set up for it, else from its makers.

include(FetchContent)

set(GASLAB_DOWNLOAD_DIR "${PROJECT_BINARY_DIR}/downloads" CACHE PATH "Where source archives are kept")
find_program(GASLAB_APT_GET apt-get NO_CMAKE_FIND_ROOT_PATH)
option(GASLAB_DEBIAN_SOURCES "Prefer Debian's source packages to upstream downloads" ON)

# Sets `out` to the path of a Debian source archive, or to nothing if it cannot be had.
function(gaslab_debian_archive file out)
  set(archive "${GASLAB_DOWNLOAD_DIR}/${file}")
  if(GASLAB_APT_GET AND NOT EXISTS "${archive}")
    string(REGEX REPLACE "_.*" "" package "${file}")
    message(STATUS "Downloading Debian's source of ${package}")
    execute_process(COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/debian-source.sh" ${package} "${GASLAB_DOWNLOAD_DIR}")
  endif()
  if(NOT EXISTS "${archive}")
    set(archive "")
  endif()
  set(${out} "${archive}" PARENT_SCOPE)
endfunction()

# gaslab_fetch(NAME UPSTREAM url sha256 DEBIAN file sha256) sets NAME_SOURCE_DIR.
# Debian repacks some archives, so each origin has its own hash. A caller that gives none checks the files itself.
function(gaslab_fetch name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "UPSTREAM;DEBIAN")
  list(POP_FRONT arg_UPSTREAM url hash)
  string(TOUPPER ${name} upper_name)
  if(GASLAB_DEBIAN_SOURCES AND NOT FETCHCONTENT_SOURCE_DIR_${upper_name})
    list(POP_FRONT arg_DEBIAN debian_file debian_hash)
    gaslab_debian_archive(${debian_file} archive)
    if(archive)
      set(url "${archive}")
      set(hash ${debian_hash})
    endif()
  endif()
  set(pin "")
  if(hash)
    set(pin URL_HASH SHA256=${hash})
  endif()
  # A SOURCE_SUBDIR that does not exist keeps the library's own build, with its options and tests, out of ours.
  FetchContent_Declare(${name} URL "${url}" ${pin} SOURCE_SUBDIR unused)
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()
