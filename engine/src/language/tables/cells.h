// What a cell of a table says, and how to write it anew.
#pragma once

#include "language/parsed_file.h"
#include "model/defs/table.h"
#include "model/registry.h"

namespace gaslab::impl {

/// Its words run together, so that an expression can spell it: `Lance damage (%)` is `LanceDamagePercent`.
std::string tableNameFrom(std::string_view text);

TableValue readCell(const Registry& registry, const SourceText& file, const Csv& csv, const CsvField& field);

/// For a number such as `1,200`: the message with both of its meanings, and a fix for each.
Problem doubtAbout(const CsvField& field, Msg code);

/// Replaces a literal of a cell, with or without its sign, or any other part of an expression. `text` is in the
/// language's own spelling, such as `90.4` or `62.5%`. A number that stands alone is written as the file writes them,
/// and so that none of its numbers comes to be ambiguous. Edits of different literals never overlap.
Edit editOfCell(const ParsedFile& file, Source part, std::string_view text);

}  // namespace gaslab::impl
