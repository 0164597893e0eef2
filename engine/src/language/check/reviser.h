// Writes the edits that cure a problem, in whatever style of YAML it was written.
#pragma once

#include "language/parsed_file.h"
#include "model/action.h"

namespace gaslab::impl {

/// A record as it is written. One in a list is its own key, and a bare action has no value.
struct Entered : Pair {
  /// The field that a value given alone is for.
  std::string_view bold;
};

class Reviser {
 public:
  explicit Reviser(const ParsedFiles& files) : files_(files) {}

  std::string_view textAt(Source source) const;
  /// The entries and items that hold a place, outermost first.
  std::vector<Pair> pathTo(Source source) const;
  /// These take the place that a definition, a record or an instruction keeps.
  Entered entry(Source source, const Record& record) const;
  Entered item(Source source, const Record& record) const;
  Entered action(const Instruction& instruction) const;
  /// Null if it is not written there.
  static const Pair* fieldOf(const Pair& record, std::string_view name);

  /// Replaces a value or a part of an expression, with quotes around that if it then needs them.
  Remedy rewrite(Source part, const std::string& text) const;
  /// Puts brackets around it, which say that it is meant as it is written.
  Remedy bracket(Source part) const;
  Remedy set(const Entered& record, std::string_view field, const std::string& yaml) const;
  Remedy addSection(std::size_t file, std::string_view section, const std::string& yaml) const;
  /// The same, above the others where the file's style allows it.
  Remedy addFirstSection(std::size_t file, std::string_view section, const std::string& yaml) const;
  /// Adds an entry to a map.
  static Remedy extend(const SourceText& file, const Node& map, const std::string& line);

 private:
  std::string_view fileOf(Source source) const { return files_[source.file()]->text->text(); }

  const ParsedFiles& files_;
};

/// A text or a value, on one line and fit to stand in brackets.
std::string flowOf(std::string_view text);
std::string flowOf(const Node& node);

}  // namespace gaslab::impl
