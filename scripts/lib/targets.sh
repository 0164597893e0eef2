# Each build_* function brings one product up to date, with whatever it is made from.

# Usage: configure PRESET. Once is enough: after that, Ninja reruns CMake when its inputs change.
configure() {
  need_cmake
  [[ build/$1/build.ninja -nt CMakePresets.json ]] && return
  say "Configuring build/$1"
  cmake --preset "$1" >&2
}

# Usage: build_preset PRESET [TARGET...]
build_preset() {
  say "Building build/$1"
  # Ninja's default is two jobs more than there are cores, which only slows large unity files down.
  cmake --build --preset "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" -- "${@:2}" >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# Usage: build_host PRESET [TARGET...]
build_host() {
  need_compiler
  configure "$1"
  build_preset "$@"
}

build_native() { build_host native; }

build_fuzzer() (
  need_fuzzing_compiler
  build_host fuzz
)

build_hashes() { build_host native gaslab_hashes gaslab_saves gaslab_game_loop; }

# GASLAB_WASM_BUILD names another checkout's build/wasm, of the same sources, to be taken as it is.
WASM_BUILD=${GASLAB_WASM_BUILD:-build/wasm}

# Usage: build_wasm [TARGET...]
build_wasm() {
  if [[ $WASM_BUILD == build/wasm ]]; then
    need_emscripten
    need_node
    configure wasm
    build_preset wasm "$@"
  fi
  copy_module "$WASM_BUILD" wasm/build
  copy_module "$WASM_BUILD/page" wasm/build/page
}

# A package's "imports" cannot point outside its folder. Unchanged files are left alone, or Vite would reload.
# Usage: copy_module FROM TO
copy_module() {
  mkdir -p "$2"
  cmake -E copy_if_different "$1/gaslab.wasm" "$WASM_BUILD/gaslab.d.ts" "$2"
  cmake -E copy_if_different "$1/gaslab.js" "$2/glue.js"
  cmake -E copy_if_different cmake/page-module.js "$2/gaslab.js"
}

# Ninja knows when it has nothing to do, but Vite and tsc do not. So the stages of one run share what those made.
# Usage: once COMMAND
once() {
  [[ -n ${RESULTS:-} && -e $RESULTS/$1.done ]] && return
  "$1"
  [[ -z ${RESULTS:-} ]] || touch "$RESULTS/$1.done"
}

build_site() {
  build_wasm gaslab_module gaslab_page
  need_node_modules
  once bundle_site
}

bundle_site() {
  say "Building build/site"
  npm run --silent build:site >&2
  cp "$WASM_BUILD/THIRD_PARTY_LICENSES.txt" build/site/ENGINE_LICENSES.txt
}

build_npm() {
  build_site
  build_wasm
  once gather_package
}

gather_package() {
  say "Building build/npm"
  rm -rf build/npm
  npx tsc --project wasm >&2
  npx tsc --project wasm/command >&2
  cp -R wasm/{package.json,README.md} build/site "$WASM_BUILD"/{bin,THIRD_PARTY_LICENSES.txt} LICENSE build/npm
  # The package's script has the module inside, and its command has `serve`.
  cp -R "$WASM_BUILD/package" build/npm/build
  cp "$WASM_BUILD/gaslab.d.ts" build/npm/build
  mv build/npm/bin/gaslab.js build/npm/bin/engine.js
  cp wasm/command/launcher.js build/npm/bin/gaslab.js
  chmod +x build/npm/bin/gaslab.js
}
