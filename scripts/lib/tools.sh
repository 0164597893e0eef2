# Each need_* function makes a tool usable: it takes what is on PATH if that will do, and installs one otherwise.

EMSCRIPTEN_VERSION=3.1.58
NODE_VERSION=22.13
CMAKE_VERSION=3.25
LLVM_VERSION=19 # exact: each release formats and lints a little differently

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p; }

# Usage: is_new_enough PROGRAM VERSION
is_new_enough() {
  local found
  found=$(version_of "$1") && printf '%s\n' "$2" "$found" | sort --version-sort --check=quiet
}

# Puts whatever earlier calls installed at the front of PATH.
use_installed_tools() {
  local folder
  for folder in "$TOOLS"/emsdk/{upstream/emscripten,node/*/bin} "$TOOLS"/conda/*/bin "$TOOLS/env/bin"; do
    if [[ -d $folder && :$PATH: != *":$folder:"* ]]; then PATH=$folder:$PATH; fi
  done
  hash -r
}

# Usage: need_program PROGRAM DEBIAN_PACKAGE CONDA_PACKAGE
need_program() {
  has "$1" || apt_install "$2" || conda_install "$1" "$3" || die "Install $1, then try again."
  use_installed_tools
}

need_cmake() {
  need_program ninja ninja-build ninja
  need_program cmake cmake cmake
  is_new_enough cmake "$CMAKE_VERSION" || conda_install cmake "cmake>=$CMAKE_VERSION" ||
    die "Install CMake $CMAKE_VERSION or newer, then try again."
  use_installed_tools
}

need_compiler() { has "${CXX:-c++}" || apt_install g++ || die "Install a C++20 compiler, then try again."; }

# Emscripten and Node come together by either route.
install_wasm_toolchain() {
  if conda_client >/dev/null; then
    conda_create "$TOOLS/env" --file environment.yml
  else
    emsdk_install "$EMSCRIPTEN_VERSION"
  fi || die "Install Emscripten $EMSCRIPTEN_VERSION and Node $NODE_VERSION (or newer), then try again."
  use_installed_tools
}

need_emscripten() { is_new_enough emcc "$EMSCRIPTEN_VERSION" || install_wasm_toolchain; }

need_node() { is_new_enough node "$NODE_VERSION" || install_wasm_toolchain; }

need_node_modules() {
  need_node
  # npm writes this file last, whenever it installs.
  [[ -f node_modules/.package-lock.json && ! package-lock.json -nt node_modules/.package-lock.json ]] && return
  say "Installing the page's packages into node_modules"
  npm ci --no-audit --no-fund >&2
}

find_llvm_tool() {
  command -v "$1-$LLVM_VERSION" || { [[ $(version_of "$1") == "$LLVM_VERSION".* ]] && command -v "$1"; }
}

# Prints the path of clang-format or clang-tidy.
need_llvm_tool() {
  find_llvm_tool "$1" && return
  apt_install "$1-$LLVM_VERSION" || conda_install llvm "clang-tools=$LLVM_VERSION" ||
    die "Install $1 $LLVM_VERSION, then try again."
  use_installed_tools
  find_llvm_tool "$1"
}

# Not the one that comes with Emscripten, whose programs want a newer C++ library than the system may have.
find_fuzzing_compiler() {
  local compiler
  for compiler in $(type -ap "clang-$LLVM_VERSION" clang | grep -vF "$TOOLS/"); do
    find "$("$compiler" -print-resource-dir)/lib/" -name '*clang_rt.fuzzer*' 2>/dev/null | grep -q . || continue
    [[ $(version_of "$compiler") == "$LLVM_VERSION".* ]] && echo "$compiler" && return
  done
  return 1
}

# Exports CC and CXX.
need_fuzzing_compiler() {
  find_fuzzing_compiler >/dev/null || apt_install {clang,llvm}"-$LLVM_VERSION" "libclang-rt-$LLVM_VERSION-dev" || true
  CC=$(find_fuzzing_compiler) || die "Install Clang $LLVM_VERSION with libFuzzer, then try again."
  export CC CXX=${CC%clang*}clang++${CC##*clang}
}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome ||
    command -v '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
}

download_chromium() {
  local -x PLAYWRIGHT_BROWSERS_PATH=$TOOLS/browsers
  say "Using Playwright's Chromium, in .tools/browsers"
  npx playwright install --no-shell chromium >&2 &&
    node --print "require('@playwright/test').chromium.executablePath()"
}

# Exports CHROMIUM, which the browser tests read.
need_chromium() {
  need_node_modules
  CHROMIUM=${CHROMIUM:-$(find_chromium || { apt_install chromium && find_chromium; } || download_chromium)} ||
    die "Install Chromium or set CHROMIUM to its path, then try again."
  export CHROMIUM
  # Without these, Chinese names show as boxes in screenshots. No test depends on them.
  if has apt-get && [[ -z $(fc-list :lang=zh 2>/dev/null) ]]; then apt_install fonts-noto-cjk || true; fi
}

use_installed_tools
