# Each need_* function makes a tool usable: it takes what is on PATH if that will do, and installs one otherwise.

EMSCRIPTEN_VERSION=3.1.58 # exact: link options and default features change between releases
NODE_VERSION=22.13
CMAKE_VERSION=3.25
LLVM_VERSION=19 # exact: each release formats a little differently
TIDY_VERSION=22 # exact, as each lints differently; the first to pass over system headers, and so four times as quick

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p; }

# Usage: is_new_enough PROGRAM MAJOR.MINOR
is_new_enough() {
  local found major minor
  found=$(version_of "$1") || return 1
  IFS=. read -r major minor _ <<<"$found"
  ((major > ${2%.*} || (major == ${2%.*} && minor >= ${2#*.})))
}

# Usage: is_exactly PROGRAM VERSION
is_exactly() { [[ $(version_of "$1") == "$2" ]]; }

# Puts whatever earlier calls installed at the front of PATH.
use_installed_tools() {
  local folder
  for folder in "$TOOLS"/emsdk/{upstream/emscripten,node/*/bin} "$TOOLS"/{brew,conda,pip}/*/bin "$TOOLS/env/bin"; do
    if [[ -d $folder ]]; then PATH=$folder:$PATH; fi
  done
  hash -r
}

# Tries each route until the test passes: an installer may succeed and yet bring too old a version.
# Usage: provide TEST ROUTE... Each is a command in one string, to be split at its spaces.
provide() {
  local route
  $1 >/dev/null && return
  for route in "${@:2}"; do
    $route && use_installed_tools && $1 >/dev/null && return
  done
  return 1
}

# Usage: advise WHAT
advise() {
  if [[ $(uname) == Darwin ]]; then
    die "Install $1, then try again. With Apple's Command Line Tools (xcode-select --install) and Homebrew, ./dev does it for you."
  fi
  die "Install $1, then try again."
}

need_cmake() {
  provide 'runs ninja' 'apt_install ninja-build' 'brew_install ninja' 'conda_install ninja ninja' \
    'pip_install ninja ninja' || advise Ninja
  provide "is_new_enough cmake $CMAKE_VERSION" 'apt_install cmake' 'brew_install cmake' \
    "conda_install cmake cmake>=$CMAKE_VERSION" "pip_install cmake cmake>=$CMAKE_VERSION" ||
    advise "CMake $CMAKE_VERSION or newer"
}

need_shellcheck() {
  provide 'has shellcheck' 'apt_install shellcheck' 'brew_install shellcheck' 'conda_install shellcheck shellcheck' ||
    advise ShellCheck
}

need_actionlint() {
  provide 'has actionlint' 'brew_install actionlint' 'conda_install actionlint actionlint' || advise actionlint
}

need_valgrind() { provide 'has valgrind' 'apt_install valgrind' 'conda_install valgrind valgrind' || advise Valgrind; }

need_compiler() { runs "${CXX:-c++}" || apt_install g++ || advise 'a C++20 compiler'; }

need_git() { provide 'runs git' 'apt_install git ca-certificates' 'brew_install git' || advise git; }

need_emsdk_prerequisites() {
  need_git
  provide 'runs python3' 'apt_install python3 ca-certificates' 'brew_install python' || advise 'Python 3'
  # The emsdk's archives are .tar.xz, which only macOS's tar unpacks unaided.
  [[ $(uname) == Darwin ]] || provide 'has xz' 'apt_install xz-utils' 'brew_install xz' || advise xz
}

# Emscripten and Node come together by either route. Homebrew has only the newest Emscripten.
# Usage: need_wasm_toolchain TEST
need_wasm_toolchain() {
  $1 && return
  provide "$1" conda_toolchain "emsdk_install $EMSCRIPTEN_VERSION" ||
    die "Install Emscripten $EMSCRIPTEN_VERSION and Node $NODE_VERSION or newer, then try again."
  # It remembers the tools that it was configured with.
  rm -rf build/wasm
}

need_emscripten() { need_wasm_toolchain "is_exactly emcc $EMSCRIPTEN_VERSION"; }

need_node() { need_wasm_toolchain "is_new_enough node $NODE_VERSION"; }

need_node_modules() {
  need_node
  # npm writes this file last, whenever it installs.
  [[ -f node_modules/.package-lock.json && ! package-lock.json -nt node_modules/.package-lock.json ]] && return
  say "Installing the page's packages into node_modules"
  npm ci --include=dev --no-audit --no-fund >&2
}

# Usage: find_llvm_tool PROGRAM VERSION
find_llvm_tool() {
  local program
  command -v "$1-$2" && return
  # Both versions may have brought both programs.
  while read -r program; do
    [[ $(version_of "$program") == "$2".* ]] && echo "$program" && return
  done <<<"$(type -ap "$1")"
  return 1
}

# Prints the path of clang-format or clang-tidy.
need_llvm_tool() {
  local version=$LLVM_VERSION
  if [[ $1 == clang-tidy ]]; then version=$TIDY_VERSION; fi
  provide "find_llvm_tool $1 $version" "apt_install $1-$version" "brew_install llvm@$version" \
    "conda_install llvm-$version clang-tools=$version" || advise "$1 $version"
  find_llvm_tool "$1" "$version"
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
  command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome ||
    command -v '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
}

download_chromium() {
  local -x PLAYWRIGHT_BROWSERS_PATH=$TOOLS/browsers
  say "Using Playwright's Chromium, in .tools/browsers"
  npx playwright install --no-shell chromium >&2 &&
    node --print "require('@playwright/test').chromium.executablePath()"
}

# The headless shell draws no window around each page, and so is much the quicker. Beside another Chromium it is asked
# for only if apt knows of it, or every run would wait for apt.
choose_chromium() {
  if ! has chromium-headless-shell && { apt-cache show chromium-headless-shell || ! find_chromium; } &>/dev/null; then
    apt_install chromium-headless-shell || true
  fi
  find_chromium || { apt_install chromium && find_chromium; } || download_chromium
}

# Exports CHROMIUM, which the browser tests read.
need_chromium() {
  need_node_modules
  [[ -n ${CHROMIUM:-} ]] || CHROMIUM=$(choose_chromium) ||
    die "Install Chromium or set CHROMIUM to its path, then try again."
  export CHROMIUM
  # Without these, Chinese names show as boxes in screenshots. No test depends on them.
  if has apt-get && [[ -z $(fc-list :lang=zh 2>/dev/null) ]]; then apt_install fonts-noto-cjk || true; fi
}

find_firefox() {
  command -v firefox-esr || command -v firefox || command -v /Applications/Firefox.app/Contents/MacOS/firefox
}

# Exports FIREFOX, and on Linux WEBKIT_DRIVER, WEBKIT and, where conda and apt can install it, OLD_FIREFOX.
need_other_browsers() {
  [[ -n ${FIREFOX:-} ]] || FIREFOX=$(find_firefox || (apt_install firefox-esr && find_firefox)) ||
    die "Install Firefox or set FIREFOX to its path, then try again."
  export FIREFOX
  [[ $(uname) == Linux ]] || return 0
  has WebKitWebDriver && has xvfb-run && has xauth || apt_install webkit2gtk-driver xvfb xauth ||
    die "Install WebKitGTK's driver, Xvfb and xauth, then try again."
  WEBKIT_DRIVER=$(command -v WebKitWebDriver)
  WEBKIT=$(find /usr/lib /usr/libexec -maxdepth 3 -name MiniBrowser 2>/dev/null | sort | head -n 1) || true
  export WEBKIT_DRIVER WEBKIT
  # Not under conda/, whose programs go on PATH.
  local old=$TOOLS/browsers/firefox-115
  conda_client >/dev/null || return 0
  [[ -n $(find /usr/lib -maxdepth 2 -name 'libdbus-glib-1.so.2' 2>/dev/null) ]] || apt_install libdbus-glib-1-2 || return 0
  [[ -x $old/bin/geckodriver ]] || conda_create "$old" --override-channels --channel conda-forge geckodriver firefox=115
  export OLD_FIREFOX=$old
}

# The tools for other platforms are apt's, for x86-64. Elsewhere those platforms are not tested.
can_cross() { [[ $(uname -sm) == 'Linux x86_64' ]]; }

has_all() { local program && for program; do has "$program" || return; done; }

need_windows_tools() {
  provide "has_all x86_64-w64-mingw32-g++-posix wine clang++-$TIDY_VERSION ld.lld-$TIDY_VERSION llvm-ar-$TIDY_VERSION" \
    "apt_install g++-mingw-w64-x86-64-posix wine wine64 clang-$TIDY_VERSION lld-$TIDY_VERSION llvm-$TIDY_VERSION" ||
    die "Install MinGW-w64's g++ for POSIX threads, Wine, and Clang, LLD and LLVM $TIDY_VERSION, then try again."
}

need_arm64_tools() {
  provide 'has_all aarch64-linux-gnu-g++ qemu-aarch64' 'apt_install g++-aarch64-linux-gnu qemu-user' ||
    die "Install g++ for aarch64-linux-gnu and QEMU's user mode, then try again."
}

use_installed_tools
