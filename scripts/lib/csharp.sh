# The .NET SDK, the C# packages, and what their examples need.

DOTNET_VERSION=8 # exact: later ones cannot build for netstandard2.1 without fetching from NuGet

has_dotnet() { dotnet --list-sdks 2>/dev/null | grep -q "^$DOTNET_VERSION\."; }

# conda's package leaves it to an activation script to put the program on PATH.
use_conda_dotnet() { [[ -x $TOOLS/conda/dotnet/lib/dotnet/dotnet ]] && PATH=$TOOLS/conda/dotnet/lib/dotnet:$PATH; }

need_dotnet() {
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
  export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_CLI_HOME=$TOOLS/dotnet-home
  mkdir -p "$DOTNET_CLI_HOME"
  use_conda_dotnet || has_dotnet || { conda_install dotnet "dotnet-sdk=$DOTNET_VERSION" && use_conda_dotnet; } ||
    provide has_dotnet "brew_install dotnet@$DOTNET_VERSION" || advise "the .NET $DOTNET_VERSION SDK"
}

# Builds or packs with no source of packages but FEED, and leaves no server behind.
# Usage: run_dotnet COMMAND PROJECT FEED ARGUMENT...
run_dotnet() {
  dotnet "$1" "$2" --source "$3" --configuration Release --verbosity quiet -m:1 --disable-build-servers "${@:4}" >&2
}

# Prints .NET's name for this system, and its library in build/native.
own_runtime() {
  local cpu
  cpu=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  if [[ $(uname) == Darwin ]]; then
    echo "osx-$cpu=build/native/engine/c/libgaslab.dylib"
  else
    echo "linux-$cpu=build/native/engine/c/libgaslab.so"
  fi
}

# GASLAB_RUNTIMES adds other systems' libraries, as in `win-x64=path/gaslab.dll osx-arm64=path/libgaslab.dylib`.
build_csharp() {
  local staged=$PWD/build/csharp/staged runtime version
  build_host native gaslab_c
  need_node
  need_dotnet
  say "Building build/csharp"
  rm -rf "$staged" build/csharp/{unity,unpacked,*.nupkg}
  for runtime in $(own_runtime) ${GASLAB_RUNTIMES:-}; do
    mkdir -p "$staged/runtimes/${runtime%%=*}/native"
    cp "${runtime#*=}" "$staged/runtimes/${runtime%%=*}/native"
  done
  cp build/native/install/THIRD_PARTY_LICENSES.txt "$staged"
  version=$(node --print "require('./wasm/package.json').version")
  run_dotnet pack csharp/GasLab.csproj "$staged" --artifacts-path build/csharp/work --output build/csharp \
    "-p:Version=$version" "-p:Staged=$staged"
  node scripts/csharp/unity.mjs "$staged/runtimes" build/csharp/unity
}

has_websockets() { echo '#include <libwebsockets.h>' | "${CXX:-c++}" -E -x c++ - >/dev/null 2>&1; }

# Only the native example of attaching needs it.
need_websockets() { provide has_websockets 'apt_install libwebsockets-dev' || advise libwebsockets; }
