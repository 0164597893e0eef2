// C or C++ as MSVC would come to compile it: no comments, no branch of an #if that it leaves out, and empty strings.

const DEFINED = new Set(['_WIN32', '_MSC_VER']);
const UNDEFINED = /^(GASLAB_GNU|__(GNUC|clang|wasm|EMSCRIPTEN|APPLE|linux|MINGW32|OPTIMIZE|SIZEOF_INT128)__)$/;

const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
const RAW_STRING = String.raw`R"(?<mark>\w*)\((?<raw>[^]*?)\)\k<mark>"`;
const STRING = String.raw`"(?<plain>(?:\\[^]|[^"\\\n])*)"`;
/** A number's digits may be parted by the same mark as a character has around it. */
const CHARACTER = String.raw`(?<number>\b\d[\w']*)|'(?:\\.|[^'\\\n])+'`;
const NOT_CODE = new RegExp([COMMENT, RAW_STRING, STRING, CHARACTER].join('|'), 'g');

/** True, false, or undefined for what depends on more than the compiler. */
function truthOf(condition) {
  for (const [sign, decisive] of [
    ['||', true],
    ['&&', false],
  ]) {
    if (!condition.includes(sign)) continue;
    const parts = condition.split(sign).map(truthOf);
    if (parts.includes(decisive)) return decisive;
    return parts.includes(undefined) ? undefined : !decisive;
  }
  const [, not, name = ''] = /^\s*(!?)defined\((\w+)\)\s*$/.exec(condition) ?? [];
  if (!DEFINED.has(name) && !UNDEFINED.test(name)) return undefined;
  return DEFINED.has(name) !== (not === '!');
}

function conditionOf(directive, rest) {
  if (directive === 'else') return true;
  if (!directive.endsWith('def')) return truthOf(rest);
  return truthOf(`${directive === 'ifndef' ? '!' : ''}defined(${rest.trim()})`);
}

function withoutOtherBranches(code) {
  const open = [];
  const keep = (line) => {
    const [, directive, rest] = /^\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b(.*)/.exec(line) ?? [];
    if (!directive) return open.every(({ isRead }) => isRead) ? line : '';
    const wasSettled = directive.startsWith('if') ? false : open.pop().isSettled;
    if (directive === 'endif') return '';
    const truth = conditionOf(directive, rest);
    open.push({ isRead: !wasSettled && truth !== false, isSettled: wasSettled || truth === true });
    return '';
  };
  return code.split('\n').map(keep).join('\n');
}

/** Lines keep their numbers. Each string becomes its length in bytes, in quotes. */
export function asMsvcReads(source) {
  const emptied = source.replace(NOT_CODE, (text, ...rest) => {
    const { raw, plain, number } = rest.at(-1);
    const held = raw ?? plain;
    const lineEnds = text.replace(/[^\n]/g, '');
    return number ?? (held === undefined ? ' ' : `"${Buffer.byteLength(held)}"`) + lineEnds;
  });
  return withoutOtherBranches(emptied);
}
