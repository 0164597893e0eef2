// macOS has bash 3.2 and BSD's tools. ShellCheck knows the limits of neither, so the scripts are searched for them here.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';

const repository = join(import.meta.dirname, '../..');

/** Matches a call of the program that has one of the options. */
const option = (program, options) => new RegExp(`(?<![\\w./-])(?:${program})(?: [^|;&]*?)? (?:${options})(?![\\w-])`);

/** Each is a fault, its pattern, and lines that have it. */
const RULES = [
  ['a brace in $(…) ends the ${…} around it', /\$\{[^}]*\$\([^)]*[{}]/, 'X=${X:-$(a || { b && c; } || d)}'],
  ['a case pattern ends the $(…) around it', /\$\(\s*case\b/, 'x=$(case $1 in a) echo b ;; esac)'],
  ['an empty array is unset to set -u', /\b\w+=\(\s*\)|\b(?:declare|local) -a\b/, 'flags=()', 'local -a flags'],
  ['${@} with no arguments is unset to set -u', /\$\{[@*]\}/, 'run "${@}"'],
  ['no such attribute', option('declare|local|typeset', '-[a-z]*[Aglnu][a-z]*'), 'declare -A seen', 'local -n out=$1'],
  ['no such builtin', /\b(?:mapfile|readarray|coproc)\b|\bwait -n\b|\[\[ (?:! )?-v /, 'mapfile -t x', '[[ -v X ]]'],
  ['no such expansion', /\$\{\w+(?:[,^]|@\w\}|\[-\d|:\d+: ?-\d)/, '${x,,}', '${x@Q}', '${x[-1]}', '${x:0:-1}'],
  ['no such brace range', /\{(?:0\d+\.\.\d+|\d+\.\.\d+\.\.\d+)\}/, '{01..10}', '{0..9..2}'],
  ['no such operator', /\|&|&>>|;;?&|\{\w+\}[<>]/, 'a |& b', 'a &>>log', 'a) b ;;&', 'exec {fd}>log'],
  ['no such variable', /\b(?:BASHPID|EPOCHSECONDS|EPOCHREALTIME|SRANDOM)\b/, 'echo $BASHPID'],
  ['no such shell option', /\b(?:globstar|lastpipe|inherit_errexit)\b/, 'shopt -s globstar'],
  ['sourcing a pipe reads nothing', /\bsource <\(/, 'source <(tool env)'],
  [
    'macOS has no such program',
    /(?:^\s*|[|;&(] ?)(?:nproc|timeout|tac|flock|realpath|sha256sum|md5sum|shuf|stdbuf|wget)\b/,
    'jobs=$(nproc)',
    'a | tac',
  ],
  [
    "BSD's tools have no long options",
    option(
      'awk|cat|chmod|cp|cut|date|head|ln|ls|mkdir|mktemp|mv|rm|sed|sort|tail|tee|touch|tr|wc|xargs',
      '--[a-z][\\w-]*',
    ),
    'a | sort --version-sort --check=quiet',
    'cp -R --parents a b',
  ],
  ["GNU's sed", option('sed', '-[a-zA-Z]*[izs]'), "sed -i 's/a/b/' file"],
  ["GNU's patterns in sed", /\bsed [^']*'[^']*\\[+?|bsw]/, "sed 's/a\\+/b/'"],
  ["GNU's grep", option('grep', '-[a-zA-Z]*P[a-zA-Z]*'), 'grep -oP x'],
  ["GNU's find", /\bfind -[a-z]|\bfind [^|;&]*-(?:printf|regextype|executable)\b/, 'find -name x', 'find . -printf x'],
  ["GNU's xargs", option('xargs', '-[ad]'), "xargs -d '\\n' rm"],
  ["GNU's cp, mv or ln", option('cp|mv|ln', '-[a-zA-Z]*[tTur][a-zA-Z]*'), 'cp -t folder a', 'ln -sr a b'],
  ["GNU's head", option('head', '-[nc] ?-\\d+'), 'head -n -1'],
  ["GNU's stat, date or readlink", /\b(?:stat -c|date -d|readlink -[fem])\b/, 'stat -c %s x', 'readlink -f x'],
];

const scriptsIn = (folder) =>
  readdirSync(join(repository, folder), { recursive: true })
    .filter((name) => name.endsWith('.sh'))
    .map((name) => `${folder}/${name}`);

/** The options of the program that xargs runs are not its own. */
const withoutCallee = (line) => line.replace(/\bxargs "/, 'xargs; "');

const lines = ['dev', '.ci/run', ...scriptsIn('scripts'), ...scriptsIn('cmake')].flatMap((path) =>
  readFileSync(join(repository, path), 'utf8')
    .split('\n')
    .map((text, at) => ({ place: `${path}:${at + 1}`, text: withoutCallee(text.replace(/(^|\s)# .*/, '')) })),
);

it('the scripts have nothing that bash 3.2 or the tools of macOS lack', () => {
  const faults = RULES.flatMap(([fault, pattern, ...examples]) => {
    for (const example of examples) assert.match(example, pattern);
    return lines.filter(({ text }) => pattern.test(text)).map(({ place }) => `${place}: ${fault}`);
  });
  assert.deepEqual(faults, []);
});
