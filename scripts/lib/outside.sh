# What the stages share that use GasLab as a game would: from outside the checkout, or on another platform.
repository=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
outside=$scratch/outside
export apart=$scratch/apart

go_outside() {
  mkdir "$outside"
  cp -R examples "$outside"
  cd "$outside" || die "cannot enter $outside"
}

# Shows a command's output only if it fails.
quietly() { "$@" >"$scratch/output" 2>&1 || { cat "$scratch/output" && false; }; }

# Windows ends its lines with two characters.
printed_by() { "$@" | tr -d '\r'; }

# The ticks and the health follow from the rules. The hash is left out here, and kept in NAME.txt to be compared.
# Usage: plays NAME COMMAND...
plays() {
  (cd examples/game-loop && printed_by "${@:2}") >"$outside/$1.txt" &&
    sed 's/ Hash: .*//' "$outside/$1.txt" | diff -u "$repository/tests/consumers/game-loop.txt" -
}

# Usage: plays_as_native COMMAND...
plays_as_native() {
  plays native "$repository/build/native/gaslab_game_loop" && plays other "$@" && diff -u native.txt other.txt
}

# Whether another build of tests/hashes/hashes.cpp prints what the native one does. Usage: hashes_as_native COMMAND...
hashes_as_native() (
  cd "$repository" && build/native/gaslab_hashes tests/cases/* samples/*/* >"$scratch/hashes" &&
    printed_by "$@" tests/cases/* samples/*/* | diff -u -F '^[st].*/' "$scratch/hashes" - &&
    echo "$(grep -c ' ' "$scratch/hashes") scenarios have the native build's hashes"
)

# Makes `origin`, a repository of the files as they are now, committed or not.
make_origin() {
  git init --quiet --initial-branch=main origin && mkdir -p origin/.git/info && echo /.tools >origin/.git/info/exclude &&
    git -C "$repository" "--git-dir=$outside/origin/.git" --work-tree=. add --all &&
    git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m GasLab
}
