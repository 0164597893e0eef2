# clang-tidy on the bindings. They need Emscripten's headers and target, which its compile commands leave implicit.
source scripts/lib/tidy.sh

build_wasm
read -ra flags <<<"$(em++ -fwasm-exceptions --cflags)"
{ unity_files wasm gaslab_bindings && unity_files wasm gaslab_module; } | while read -r file; do
  lint_file "$file" -- "${flags[@]}" -std=c++20 -Iengine/include -Iwasm
done
