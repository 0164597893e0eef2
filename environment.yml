# The WebAssembly toolchain. ./dev installs it into .tools/env when PATH lacks it.
name: gaslab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58 # conda-forge's 4.0.9 fails at -O2: its binaryen is too old
  - nodejs=22
