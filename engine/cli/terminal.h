// Users' text on a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gaslab/text.h"

namespace gaslab::cli {

/// In columns, for text that is printable.
int widthOf(std::string_view text);
/// Of each column of a table that has a row.
std::vector<int> widthsOf(const std::vector<std::vector<std::string>>& rows);
/// Code points `first` up to `end`, counted from 0, of text that is printable.
std::string_view slice(std::string_view text, int first, int end);

/// Printable, and filled with spaces to a width.
std::string padded(std::string_view text, int width);
std::string rightAligned(std::string_view text, int width);

}  // namespace gaslab::cli
