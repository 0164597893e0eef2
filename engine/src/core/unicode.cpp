#include "core/unicode.h"

#include <algorithm>
#include <vector>

#include "core/text.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>

// Every JavaScript engine has the tables, which would add a tenth to what a page downloads.
// clang-format off
EM_JS(std::size_t, gaslabComposeText, (const char* text, std::size_t size, char* out, std::size_t room), {
  const whole = new TextDecoder('utf-8', {ignoreBOM: true}).decode(HEAPU8.slice(text, text + size)).normalize();
  return new TextEncoder().encodeInto(whole, HEAPU8.subarray(out, out + room)).written;
});
// clang-format on
#else
#include <utf8proc.h>
#endif

namespace gaslab::impl {

namespace {

bool mayCompose(std::string_view text) {
  constexpr char32_t kFirstCombiningMark = 0x300;
  char32_t highest = 0;
  for (std::size_t position = 0; position < text.size();) highest = std::max(highest, readCodePoint(text, position));
  return highest >= kFirstCombiningMark && highest != kBadCodePoint;
}

}  // namespace

std::string composed(std::string text) {
  if (!mayCompose(text)) return text;
  constexpr std::size_t kMostGrowth = 3;
#ifdef __EMSCRIPTEN__
  std::string whole(text.size() * kMostGrowth, ' ');
  whole.resize(gaslabComposeText(text.data(), text.size(), whole.data(), whole.size()));
  return whole;
#else
  // In a buffer of our own, as `utf8proc_map` sizes its own by sums on a null pointer.
  std::vector<utf8proc_int32_t> buffer(text.size() * kMostGrowth + 1);
  const auto options = static_cast<utf8proc_option_t>(unsigned{UTF8PROC_STABLE} | unsigned{UTF8PROC_COMPOSE});
  const auto count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                        buffer.data(), std::ssize(buffer), options);
  if (count < 0 || count >= std::ssize(buffer)) return text;
  const auto size = utf8proc_reencode(buffer.data(), count, options);
  return size < 0 ? text : std::string(reinterpret_cast<const char*>(buffer.data()), static_cast<std::size_t>(size));
#endif
}

}  // namespace gaslab::impl
