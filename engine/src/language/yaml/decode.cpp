#include "language/yaml/decode.h"

#include <utility>

#include "core/text.h"

namespace gaslab::impl {

namespace {

char32_t readUtf16(std::string_view bytes, std::size_t& position, bool isBigEndian) {
  const auto readUnit = [&]() -> char32_t {
    position += 2;
    if (position > bytes.size()) return kBadCodePoint;
    const auto byte = [&](bool first) { return static_cast<unsigned char>(bytes[position - (first ? 2 : 1)]); };
    return char32_t{byte(isBigEndian)} << 8 | byte(!isBigEndian);
  };
  const char32_t high = readUnit();
  if (high < 0xd800 || high > 0xdfff) return high;
  const char32_t low = readUnit();
  if (high > 0xdbff || low < 0xdc00 || low > 0xdfff) return kBadCodePoint;
  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

}  // namespace

Decoded decode(std::string_view bytes) {
  const bool isBigEndian = bytes.starts_with("\xfe\xff");
  const bool isUtf16 = isBigEndian || bytes.starts_with("\xff\xfe");
  Decoded decoded;
  decoded.text.reserve(bytes.size());
  char32_t previous = 0;
  for (std::size_t position = 0; position < bytes.size();) {
    char32_t point = isUtf16 ? readUtf16(bytes, position, isBigEndian) : readCodePoint(bytes, position);
    if (std::exchange(previous, point) == '\r' && point == '\n') continue;
    if (point == 0xfeff && decoded.text.empty()) continue;
    if (point == '\r') point = '\n';
    if (point == kBadCodePoint || (point < ' ' && point != '\n' && point != '\t')) {
      if (!decoded.faultAt)
        decoded = {decoded.text, decoded.text.size(), point < ' ' ? Msg::ControlCharacter : Msg::NotUtf8};
      point = 0xfffd;
    }
    appendCodePoint(decoded.text, point);
  }
  return decoded;
}

}  // namespace gaslab::impl
