# svelte-check and tsc, against the module's generated declarations.
build_wasm
need_node_modules
is_current() { node scripts/declare-records.mjs "$1" | diff -u "$2" -; }
check 'the records of the engine (./dev format mends them)' is_current engine wasm/src/records.ts
check 'the records of a world (./dev format mends them)' is_current host wasm/src/host/records.ts
check 'type check' npm run --silent check
