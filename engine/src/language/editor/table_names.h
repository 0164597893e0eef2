// Tables, their columns and their rows as an editor's names. Each is a `TableEntry`, in a scope beyond the model's.
#pragma once

#include "gaslab/editor.h"
#include "model/model.h"

namespace gaslab::impl {

enum class TablePart : std::uint8_t { Whole, Column, Row };

Symbol symbolOfTablePart(std::size_t table, TablePart part, const std::string& name);
/// Nothing for any other name.
std::optional<TablePart> tablePartOf(const Symbol& symbol);
std::string nameOf(TablePart part);
/// A table's file and columns, a column's values, or a row's.
std::string helpOnTablePart(const Model& model, const Symbol& symbol);

}  // namespace gaslab::impl
