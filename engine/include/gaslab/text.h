// Users' text, made safe to show or to export.
#pragma once

#include <string>
#include <string_view>

namespace gaslab {

/// On one line. Whatever a terminal or a reader would obey rather than show is U+FFFD, and so is malformed UTF-8.
std::string printable(std::string_view text);
/// A field of a CSV file that a spreadsheet takes for text, even if it starts like a formula.
std::string textCell(std::string_view text);

}  // namespace gaslab
