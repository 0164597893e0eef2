#include "gaslab/text.h"

#include "core/text.h"

namespace gaslab {

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t position = 0; position < text.size();) {
    const char32_t point = impl::readCodePoint(text, position);
    if (point == '\t' || point == '\n')
      shown += ' ';
    else
      impl::appendCodePoint(shown,
                            point < ' ' || point == impl::kBadCodePoint || impl::isInvisible(point) ? 0xfffd : point);
  }
  return shown;
}

std::string textCell(std::string_view text) {
  std::string shown = printable(text);
  const std::size_t first = shown.find_first_not_of(' ');
  if (first != std::string::npos && first == shown.find_first_of("=+-@")) shown.insert(0, "'");
  if (shown.find_first_of("\",;") == std::string::npos) return shown;
  std::string cell = "\"";
  for (const char byte : shown) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

}  // namespace gaslab
