// JavaScript has these tables already, which spares the page 75 KB. Unicode never changes how a character composes.
#include "core/unicode.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#else
#include <utf8proc.h>
#endif

#include <algorithm>
#include <vector>

#include "core/text.h"

#ifdef __EMSCRIPTEN__
// clang-format off
EM_JS(std::size_t, gaslab_compose, (const char* text, std::size_t size, char* into, std::size_t room), {
  const whole = new TextDecoder('utf-8', {ignoreBOM: true}).decode(HEAPU8.subarray(text >>> 0, (text >>> 0) + size));
  return new TextEncoder().encodeInto(whole.normalize(), HEAPU8.subarray(into >>> 0, (into >>> 0) + room)).written;
})

EM_JS(int, gaslab_class_of, (char32_t point), {
  const tests = [/[\\p{L}\\p{Nl}]/u, /[\\p{Nd}\\p{Mn}\\p{Mc}]/u];
  return 1 + tests.findIndex((test) => test.test(String.fromCodePoint(point)));
})
// clang-format on
#endif

namespace gaslab::impl {
namespace {

constexpr std::size_t kMostGrowth = 3;

bool mayCompose(std::string_view text) {
  constexpr char32_t kFirstCombiningMark = 0x300;
  char32_t highest = 0;
  for (std::size_t position = 0; position < text.size();) highest = std::max(highest, readCodePoint(text, position));
  return highest >= kFirstCombiningMark && highest != kBadCodePoint;
}

}  // namespace

#ifdef __EMSCRIPTEN__

std::string composed(std::string text) {
  if (!mayCompose(text)) return text;
  std::string buffer(text.size() * kMostGrowth, ' ');
  return buffer.substr(0, gaslab_compose(text.data(), text.size(), buffer.data(), buffer.size()));
}

CharacterClass classOf(char32_t point) { return static_cast<CharacterClass>(gaslab_class_of(point)); }

#else

std::string composed(std::string text) {
  if (!mayCompose(text)) return text;
  // In a buffer of our own, as `utf8proc_map` sizes its own by sums on a null pointer.
  std::vector<utf8proc_int32_t> buffer(text.size() * kMostGrowth + 1);
  const auto options = static_cast<utf8proc_option_t>(unsigned{UTF8PROC_STABLE} | unsigned{UTF8PROC_COMPOSE});
  const auto count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                        buffer.data(), std::ssize(buffer), options);
  if (count < 0 || count >= std::ssize(buffer)) return text;
  const auto size = utf8proc_reencode(buffer.data(), count, options);
  return size < 0 ? text : std::string(reinterpret_cast<const char*>(buffer.data()), static_cast<std::size_t>(size));
}

CharacterClass classOf(char32_t point) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
  if ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) || category == UTF8PROC_CATEGORY_NL)
    return CharacterClass::Letter;
  const bool follows =
      category == UTF8PROC_CATEGORY_ND || category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
  return follows ? CharacterClass::DigitOrMark : CharacterClass::Other;
}

#endif

}  // namespace gaslab::impl
