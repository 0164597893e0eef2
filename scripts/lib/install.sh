# The ways to install something. Each fails, having changed nothing, where its installer is not at hand.

# Runs as root if that takes no password: a script should not stop to ask for one.
as_root() {
  if ((EUID == 0)); then "$@"; else sudo -n "$@"; fi
}

apt_install() {
  has apt-get && as_root true 2>/dev/null || return 1
  say "Installing $* with apt"
  as_root apt-get -qq update
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}

# The link puts a formula on our PATH even if Homebrew keeps it off the user's, as it does llvm@19.
brew_install() {
  local prefix
  has brew || return 1
  say "Installing $1 with Homebrew"
  brew install --quiet "$1" >&2 && prefix=$(brew --prefix "$1") &&
    mkdir -p "$TOOLS/brew" && ln -sfn "$prefix" "$TOOLS/brew/$1"
}

# Usage: pip_install NAME SPEC. The last resort, as a Mac with only the Command Line Tools has no other installer.
pip_install() {
  local folder=$TOOLS/pip/$1
  runs python3 || return 1
  say "Installing $2 into .tools/pip/$1 with pip"
  rm -rf "$folder"
  # Only the program goes on PATH, and not the environment's Python.
  python3 -m venv "$folder/venv" >&2 &&
    "$folder/venv/bin/python" -m pip install --quiet --disable-pip-version-check --only-binary :all: "$2" >&2 &&
    mkdir "$folder/bin" && ln -s "../venv/bin/$1" "$folder/bin/$1"
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# Usage: conda_create FOLDER CREATE_ARGUMENT...
conda_create() {
  local folder=$1 client create=(create)
  client=$(conda_client) || return 1
  # Only micromamba's `create` reads an environment file.
  [[ $2 == --file && $client != *micromamba ]] && create=(env create)
  say "Installing ${*: -1} into ${folder#"$PWD"/} with ${client##*/}"
  rm -rf "$folder"
  "$client" "${create[@]}" --yes --quiet --prefix "$folder" "${@:2}" >&2 && return
  # Half an environment would hide what the next route installs.
  rm -rf "$folder"
  return 1
}

# Usage: conda_install NAME SPEC. Each tool has a folder of its own, so that their versions cannot conflict.
conda_install() { conda_create "$TOOLS/conda/$1" --override-channels --channel conda-forge "$2"; }

conda_toolchain() { conda_create "$TOOLS/env" --file environment.yml; }

emsdk_install() {
  local emsdk_release=4.0.10 # brings Node 22, whichever Emscripten it installs
  need_emsdk_prerequisites
  say "Installing Emscripten $1 and Node into .tools/emsdk"
  rm -rf "$TOOLS/emsdk"
  git -c advice.detachedHead=false clone --quiet --depth 1 --branch "$emsdk_release" \
    https://github.com/emscripten-core/emsdk.git "$TOOLS/emsdk" &&
    "$TOOLS/emsdk/emsdk" install "$1" >&2 &&
    "$TOOLS/emsdk/emsdk" activate "$1" >/dev/null
}
