# A game's view of each package, from outside the checkout: installed, fetched from git, packed for npm, and bundled.
build_native
build_npm
need_git
need_chromium

repository=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
cp -R examples "$outside"
cd "$outside" || die "cannot enter $outside"

# Shows a command's output only if it fails.
quietly() { "$@" >"$outside/output" 2>&1 || { cat "$outside/output" && false; }; }

# The ticks and the health follow from the rules. The hash is left out here, and compared between the consumers.
# Usage: plays NAME COMMAND...
plays() {
  (cd examples/game-loop && "${@:2}") >"$1.txt" &&
    sed 's/ Hash: .*//' "$1.txt" | diff -u "$repository/tests/consumers/game-loop.txt" -
}

installed() {
  quietly cmake --install "$repository/build/native" --prefix staging &&
    mv staging prefix &&
    quietly prefix/bin/gaslab check examples/game-loop &&
    quietly cmake -S examples -B installed -G Ninja "-DCMAKE_PREFIX_PATH=$outside/prefix" &&
    quietly cmake --build installed &&
    plays installed "$outside/installed/game-loop"
}

# A repository of the files as they are now, committed or not.
make_origin() {
  mkdir origin && cp -R "$repository"/{CMakeLists.txt,cmake,engine} origin &&
    mkdir origin/wasm && cp "$repository/wasm/package.json" origin/wasm &&
    git -C origin init --quiet --initial-branch=main && git -C origin add . &&
    git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m GasLab
}

# Unoptimised, which is quickest to build, and shows that the optimiser makes no difference to the hash.
fetched() {
  make_origin && cp -R "$repository/tests/consumers/fetched" game && cp examples/game-loop/main.cpp game &&
    quietly cmake -S game -B fetched -G Ninja "-DGASLAB_URL=file://$outside/origin" \
      "-DGASLAB_DOWNLOAD_DIR=$TOOLS/sources" &&
    quietly cmake --build fetched --parallel "$(cores)" &&
    plays fetched "$outside/fetched/game-loop"
}

packed() {
  echo '{"private": true, "type": "module"}' >package.json &&
    quietly npm pack "$repository/build/npm" &&
    quietly npm install --offline --no-audit --no-fund ./gaslab-*.tgz &&
    quietly node_modules/.bin/gaslab test examples/game-loop &&
    quietly test -f node_modules/gaslab/site/index.html &&
    "$repository/node_modules/.bin/tsc" --strict --module nodenext --target es2022 --types node \
      --typeRoots "$repository/node_modules/@types" examples/game-loop/main.ts &&
    plays packed node main.js
}

agree() { [[ -s installed.txt ]] && diff -u installed.txt fetched.txt && diff -u installed.txt packed.txt; }

rolls_back() {
  node examples/rollback/client.mjs "$outside/installed/rollback-server" | tee rollback.txt &&
    grep -Eq '^Agreed on 900 ticks, after [1-9][0-9]+ rollbacks' rollback.txt
}

# The first block of that language in the manual is the example, and is short. Usage: is_in_manual LANGUAGE FILE
is_in_manual() {
  awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } inside && /^```/ { exit } inside' \
    "$repository/docs/embedding.md" | diff -u "examples/game-loop/$2" - && (($(wc -l <"examples/game-loop/$2") < 40))
}

check 'find_package, from a prefix that was moved' installed
check 'FetchContent, from a git URL' fetched
check 'npm, from a tarball' packed
check 'the three consumers print one hash' agree
check_node_tests "$repository/tests/consumers/bundlers.test.mjs"
check 'the rollback example' rolls_back
check "docs/embedding.md's C++ loop" is_in_manual cpp main.cpp
check "docs/embedding.md's TypeScript loop" is_in_manual ts main.ts
