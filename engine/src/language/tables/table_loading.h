// The `Tables` section, and the `Attributes` that take their values from it.
#pragma once

#include "language/load/loader.h"

namespace gaslab::impl {

inline constexpr std::size_t kMaxTables = 200;
inline constexpr std::size_t kMaxColumns = 2'000;
inline constexpr int kMaxTableLevel = 1'000;

/// Once the attributes are known.
void loadTables(Loader& loader);
/// Gives a table that has its name and its file all the rest.
void fillTable(Loader& loader, const ParsedFile& file, TableDef& table);
/// Whether `$name` means something that is not a table, wherever it stands.
bool isTakenName(const Model& model, std::string_view name);
/// Warns of each CSV file that is no table.
void checkTableFiles(const Model& model, const ParsedFiles& files, Problems& problems);

struct TableStart {
  AttributeId attribute;
  Syntax value;
  /// Where its table is named.
  Source source;
};

/// Adds those of `$Mage` or `$Monsters.Ogre`, each in place of any that is there for its attribute.
void addTableStarts(const Site& site, const Node& node, std::vector<TableStart>& starts);

}  // namespace gaslab::impl
