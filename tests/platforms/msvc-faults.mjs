// What MSVC and Microsoft's standard library are known to refuse, or to take in another sense than GCC and Clang do.
// Extensions of the grammar are left to -Wpedantic.
import { asMsvcReads } from './as-msvc-reads.mjs';

const MOST_IN_A_STRING = 16_380;
const MOST_IN_JOINED_STRINGS = 65_535;

function isTooLong([strings]) {
  const sizes = strings.match(/\d+/g).map(Number);
  return Math.max(...sizes) > MOST_IN_A_STRING || sizes.reduce((sum, size) => sum + size) >= MOST_IN_JOINED_STRINGS;
}

const stringOf = (size) => `"${'a'.repeat(size)}"`;

/** `examples` have the fault. `only` narrows the pattern's matches. */
export const RULES = [
  {
    fault: 'an extension; put it under #ifdef GASLAB_GNU, beside a standard way, or use core/hot.h or core/wide.h',
    pattern:
      /\b__(?!(?:VA_ARGS|VA_OPT|FILE|LINE|func)__|(?:cplusplus|declspec|cdecl)\b)\w+|\b(?:gnu|clang)::|\b(?:asm|typeof)\b|#\s*pragma\s+(?:GCC|clang)|#\s*(?:warning|include_next)/g,
    examples: ['__int128 a;', '__builtin_expect(a, 0);', '[[gnu::noinline]]', 'asm("");', '#pragma GCC unroll 2'],
  },
  {
    fault: 'POSIX, which Windows lacks',
    pattern:
      /<(?:unistd|strings|dirent|dlfcn|pthread|alloca|poll|netdb|cxxabi|(?:sys|bits|ext|netinet|arpa)\/\w+)(?:\.h)?>|\b(?:ssize_t|uint|M_PI\w*|M_E|M_SQRT2|PATH_MAX|strn?casecmp|alloca|aligned_alloc|setenv|usleep|nanosleep|clock_gettime|(?:local|gm)time_r)\b(?<![.>]\w+)/g,
    examples: ['#include <unistd.h>', 'ssize_t size;', 'return M_PI;', 'std::aligned_alloc(8, 8);'],
  },
  {
    fault: 'long has 32 bits on Windows; use std::int64_t',
    pattern: /(?<!\blong\s+)\blong\b(?!\s+long\b)|\b(?:stou?l|strtou?l|atol|lround|lrint|labs|U?LONG_M[AXIN]+)\b/g,
    examples: ['unsigned long a;', 'long double a;', 'std::stoul(text);', 'std::lround(x);', 'LONG_MAX'],
  },
  {
    fault: 'a literal with one L has 32 bits on Windows',
    pattern: /\b\d[\w']*(?<!L)(?:L|LU)\b/gi,
    examples: ['1L << 40', "1'000ul"],
  },
  {
    fault: "the iterators of Microsoft's arrays and string views are not pointers; write plain auto, or use data()",
    pattern:
      /\b(?:auto|char)\s*\*\s*(?:const\s+)?\w+\s*=\s*std::(?:ranges::)?(?:(?:adjacent_)?find\w*|search|(?:lower|upper)_bound|m(?:in|ax)_element|partition_point|c?begin|c?end)\(|\b(?:from|to)_chars\([\w.]+\.c?begin\(\)/g,
    examples: ['const auto* found =\n std::ranges::find(a, b);', 'std::from_chars(text.begin(), text.end(), value);'],
  },
  {
    fault: 'MSVC lays out bit-fields, empty members and packed structs in its own way',
    pattern: /\bno_unique_address\b|#\s*pragma\s+pack|^ *[\w:]+(?: \w+)+ : \d+ *(?:[;,{]|= )(?<!(?:case|return) .*)/gm,
    examples: ['[[no_unique_address]] Empty empty;', 'struct A {\n  std::uint8_t kind : 3 = 0;\n};'],
  },
  {
    fault: "a struct's size differs there, most of all in a debug build; put the bound under #ifdef GASLAB_GNU",
    pattern: /\bstatic_assert\(sizeof\(\w+\) <|\bstatic_assert\(sizeof\(\w+\) == (?![1248]\b|sizeof)/g,
    examples: ['static_assert(sizeof(Unit) <= 448);', 'static_assert(sizeof(Unit) == 448);'],
  },
  {
    fault: 'a string is longer than MSVC allows',
    pattern: /"\d+"(?:\s*"\d+")*/g,
    only: isTooLong,
    examples: [stringOf(16_381), `R"x(${'火'.repeat(5500)}\n)x"`, Array(5).fill(stringOf(16_000)).join('\n')],
  },
];

/** A game compiles these with its own settings, and so perhaps in its machine's code page and with the old macros. */
export const PUBLIC_RULES = [
  { fault: 'a public header must be ASCII', pattern: /[^\n -~]+/g, isOfText: true, examples: ['// 2 × 2'] },
  { fault: "MSVC's older preprocessor lacks this", pattern: /\b__VA_OPT__|, ?##/g, examples: ['__VA_OPT__(,)'] },
];

/** As `LINE: FAULT`. */
export function faultsIn(source, rules) {
  const code = asMsvcReads(source);
  return rules.flatMap(({ fault, pattern, only = () => true, isOfText }) => {
    const text = isOfText ? source : code;
    const lineOf = ({ index }) => text.slice(0, index).split('\n').length;
    return [...text.matchAll(pattern)].filter(only).map((match) => `${lineOf(match)}: ${fault}`);
  });
}
