# The C API and the C# package, as a game gets them: outside the checkout, from an installed prefix and from the .nupkg.
source scripts/lib/outside.sh
source scripts/lib/tidy.sh
build_native
build_csharp
need_websockets

mkdir "$outside"
cp -R examples tests/csharp "$outside"
# NuGet would otherwise take an earlier build of the same version from its cache.
export NUGET_PACKAGES=$outside/nuget

is_generated() {
  node scripts/csharp/generate.mjs "$outside/generated" && diff -ru csharp/Runtime/Generated "$outside/generated"
}

# The C++ example is built as a shared library, main and all, as a game engine's plugin would have the engine in it.
build_from_prefix() {
  cat >>"$outside/examples/CMakeLists.txt" <<'CMAKE'
add_library(plugin SHARED game-loop/main.cpp)
target_link_libraries(plugin PRIVATE gaslab::engine)
file(WRITE "${CMAKE_BINARY_DIR}/empty.c" "")
add_executable(plugged "${CMAKE_BINARY_DIR}/empty.c")
target_link_libraries(plugged PRIVATE plugin)
CMAKE
  quietly cmake --install build/native --prefix "$outside/prefix" &&
    quietly cmake -S "$outside/examples" -B "$outside/out" -G Ninja "-DCMAKE_PREFIX_PATH=$outside/prefix" &&
    quietly cmake --build "$outside/out" --target plugged game-loop-c attach
}

# The analyzers are the linter. All three projects in one run of MSBuild, which is slow to start.
build_from_nupkg() {
  build/native/gaslab generate tests/csharp/names.yaml --language csharp >"$outside/csharp/Names.cs" &&
    cp build/csharp/unity/Samples~/GameLoop/* tests/c/game.yaml tests/consumers/game-loop.txt "$outside/csharp" &&
    quietly dotnet new sln --name All --output "$outside" &&
    quietly dotnet sln "$outside/All.sln" add "$outside"/{csharp,examples/*}/*.csproj &&
    run_dotnet build "$outside/All.sln" "$repository/build/csharp" --artifacts-path "$outside/out" \
      -p:AnalysisLevel=8-recommended -p:TreatWarningsAsErrors=true
}

assembly() { echo "$outside/out/bin/$1/release/$1.dll"; }

# Usage: in_folder FOLDER COMMAND...
in_folder() { (cd "$outside/$1" && "${@:2}"); }

# Usage: plays_as_cpp COMMAND...
plays_as_cpp() {
  in_folder examples/game-loop "$outside/out/plugged" >"$outside/cpp.txt" && grep -q 'Hash: [1-9]' "$outside/cpp.txt" &&
    in_folder examples/game-loop "$@" | diff -u "$outside/cpp.txt" -
}

has_the_headers_shapes() {
  dotnet "$(assembly Tests)" layout >"$outside/layout.cpp" && grep -q 'decltype(gaslab_step)' "$outside/layout.cpp" &&
    "${CXX:-c++}" -std=c++20 -fsyntax-only -I engine/include -I tests/csharp "$outside/layout.cpp"
}

is_in_manual() {
  awk '$0 == "```csharp" { inside = 1; next } inside && /^```/ { exit } inside' docs/c-and-csharp.md |
    diff -u examples/game-loop/Program.cs -
}

check 'csharp/Runtime/Generated (./dev format mends it)' is_generated
check 'the native examples, from a prefix' build_from_prefix
check "the C# examples, the tests and gaslab generate's C#, from the .nupkg" build_from_nupkg
check "C gives C++'s hash" plays_as_cpp "$outside/out/game-loop-c"
check "C# gives C++'s hash" plays_as_cpp dotnet "$(assembly GameLoop)"
check "C# has the C headers' layouts and functions" has_the_headers_shapes
check "docs/c-and-csharp.md's loop" is_in_manual
check_scenarios 'C#' in_folder csharp dotnet "$(assembly Tests)"
GASLAB_ATTACH_NATIVE=$outside/out/attach GASLAB_ATTACH_CSHARP=$(assembly Attach) \
  check_node_tests tests/c/*.test.mjs tests/csharp/*.test.mjs tests/consumers/attach.test.mjs
for file in examples/*/*.c tests/c/*.c; do lint_file "$file" -- -std=c99 -I engine/include '-DGASLAB_GAME=""'; done
