// Cells, and columns by level, which are written out in place.
#include "core/scoped.h"
#include "language/expr/generator.h"
#include "language/tables/table_reads.h"

namespace gaslab::impl {

std::optional<Generator::Value> Generator::tableValue(const Syntax& syntax, ValueType hint) {
  const std::optional<TableRead> read = tableReadOf(model_, scope(), syntax);
  if (!read || (expansion_ && std::ranges::count(expansion_->bindings, read->ofTable->text, &Binding::name) > 0))
    return std::nullopt;
  if (read->table->isBroken) return Value{};
  const TableValue* value = read->value();
  if (!value) return failWith(syntax.source, linker_.wantsErrors() ? read->whyUnread() : Message{});
  const Source named = read->ofTable->source ? read->ofTable->source : syntax.source;
  const Scoped outermost(tableUse_, tableUse_ ? tableUse_ : named);
  if (linker_.notes) linker_.notes->cells.push_back(cellUseOf(*read, tableUse_));
  if (value->isEmpty) {
    const std::string name = read->table->name + '.' + (read->ofRow ? read->ofRow->text + '.' : "") + syntax.text;
    return fail(syntax.source, Msg::CellEmpty, name, model_.sources.label(value->syntax.source));
  }
  if (value->fault && (!value->isText || hint == ValueType::Number)) return failWith(value->faultSource, *value->fault);
  return expand({value}, value->syntax, syntax, hint);
}

void Generator::addTableNames(Source place, std::vector<std::string>& names) const {
  for (const auto& table : model_.tables) {
    names.push_back(table->name);
    if (place && table->file == place.file())
      std::ranges::transform(table->columns, std::back_inserter(names), &TableColumn::name);
  }
}

}  // namespace gaslab::impl
