# A game that fetches the engine from a git URL with CMake. Where the tools are to be had, it is a game for ARM64.
source scripts/lib/outside.sh
once build_hashes
need_git

if can_cross; then
  need_arm64_tools
  # QEMU is too slow for unoptimised code. This is the least that would fuse a multiplication and an addition.
  options=("-DCMAKE_TOOLCHAIN_FILE=$PWD/cmake/Arm64Toolchain.cmake" '-DCMAKE_CXX_FLAGS=-O1 -fexpensive-optimizations')
  runner=qemu-aarch64
  export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
else
  options=(-DCMAKE_CXX_FLAGS=-O0)
  runner='env'
fi
go_outside

builds() {
  make_origin && cp -R "$repository/tests/consumers/fetched" game &&
    cp examples/game-loop/main.{c,cpp} "$repository"/{tests/hashes/hashes.cpp,engine/cli/project_files.{cpp,h}} game &&
    quietly cmake -S game -B fetched -G Ninja "${options[@]}" "-DGASLAB_URL=file://$outside/origin" \
      "-DGASLAB_DOWNLOAD_DIR=$TOOLS/sources" &&
    quietly cmake --build fetched --parallel "$(cores)"
}

check 'FetchContent, from a git URL' builds
check "the fetched game prints the native build's hash" plays_as_native "$runner" "$outside/fetched/game-loop"
check 'so does the same game in C' plays_as_native "$runner" "$outside/fetched/game-loop-c"
check 'the hashes of the cases and samples, fetched' hashes_as_native "$runner" "$outside/fetched/hashes"
