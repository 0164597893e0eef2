# The engine, the command and the DLL for Windows, under Wine. The build is unoptimised and takes the ways that MSVC
# would, so it also shows that neither the optimiser nor an extension makes any difference to a hash.
source scripts/lib/outside.sh
once build_hashes
need_windows_tools
configure windows
build_preset windows gaslab_cli gaslab_hashes gaslab_game_loop_c
check "the public headers, among Windows' and Unreal's macros" build_preset windows gaslab_among_macros

built=$PWD/build/windows
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
go_outside
quietly wine wineboot --init

check 'the hashes of the cases and samples, on Windows' hashes_as_native wine "$built/gaslab_hashes.exe"
check "a game in C prints the native build's hash, through the DLL" plays_as_native wine "$built/engine/c/gaslab_game_loop_c.exe"
cd "$repository" || die "cannot enter $repository"
check_scenarios 'cases, Windows' printed_by wine "$built/gaslab.exe" test tests/cases/*
# Wine's server outlives its last program, and writes to its folder as it goes.
wineserver --wait
