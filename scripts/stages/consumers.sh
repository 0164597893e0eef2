# A game's view of each package, from outside the checkout: installed, packed for npm, taken from git, and bundled.
source scripts/lib/outside.sh
build_native
build_npm
need_git
need_chromium

go_outside

installed() {
  quietly cmake --install "$repository/build/native" --prefix staging &&
    mv staging prefix &&
    quietly prefix/bin/gaslab check examples/game-loop &&
    quietly cmake -S examples -B installed -G Ninja "-DCMAKE_PREFIX_PATH=$outside/prefix" &&
    quietly cmake --build installed &&
    plays installed "$outside/installed/game-loop"
}

# Makes the working folder a game that has installed the package, and tries its command, its types and its API.
# Usage: uses_package NAME NPM_ARGUMENT...
uses_package() {
  echo '{"private": true, "type": "module"}' >package.json &&
    quietly npm install --no-audit --no-fund "${@:2}" &&
    quietly node_modules/.bin/gaslab test examples/game-loop &&
    "$repository/node_modules/.bin/tsc" --strict --module nodenext --target es2022 --types node \
      --typeRoots "$repository/node_modules/@types" examples/game-loop/main.ts &&
    plays "$1" node main.js
}

packed() {
  quietly npm pack "$repository/build/npm" && uses_package packed --offline ./gaslab-*.tgz &&
    quietly test -f node_modules/gaslab/site/index.html
}

# npm's clone builds everything afresh but the WebAssembly, which would take minutes: GASLAB_WASM_BUILD= has it build
# that too. The folder lies apart from the tarball's, in which Node would otherwise find whatever this one lacked.
cloned() (
  export GASLAB_WASM_BUILD=${GASLAB_WASM_BUILD-$repository/build/wasm}
  unset RESULTS
  make_origin && mkdir -p "$apart/examples" && cp -R "$repository/examples/game-loop" "$apart/examples" &&
    cd "$apart" && uses_package cloned --prefer-offline "git+file://$outside/origin"
)

agree() { [[ -s installed.txt ]] && diff -u installed.txt cloned.txt && diff -u installed.txt packed.txt; }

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
check 'npm, from a tarball' packed
check 'npm, from a git URL' cloned
check 'the three consumers print one hash' agree
GASLAB_FROM_GIT=$apart check_node_tests "$repository"/tests/consumers/{bundlers,dungeon,dungeon-attach,from-git}.test.mjs
check 'the rollback example' rolls_back
check "docs/embedding.md's C++ loop" is_in_manual cpp main.cpp
check "docs/embedding.md's TypeScript loop" is_in_manual ts main.ts
