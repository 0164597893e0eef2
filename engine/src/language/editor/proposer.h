// Gathers what could be written at one place.
#pragma once

#include "language/editor/analysis.h"
#include "language/editor/room.h"
#include "language/editor/spot.h"
#include "language/editor/table_names.h"

namespace gaslab::impl {

/// The definitions around a place, which decide what names mean there.
struct Surroundings {
  Setting setting;
  const CalculationDef* calculation = nullptr;
  /// The outermost, or nowhere.
  Source definition;
};

Surroundings surroundingsOf(const Analysis& analysis, std::string_view file, const YamlPath& path);

class Proposer {
 public:
  Proposer(Analysis& analysis, const SourceText& file, const Spot& spot, std::size_t cursor);

  Completion propose();

 private:
  static constexpr int kUnlikely = 0;
  static constexpr int kLikely = 2;

  // completion.cpp
  void addLeadIn(Proposal& proposal) const;
  void addKeys();
  void addFields(const Record& record, int rank);
  void addActions();
  void addWords(const Shape& shape);
  void addStats();
  void addNames(NameKind kind);
  void addLocalNames(NameKind kind);
  Proposal& add(std::string label, WordKind kind, std::string detail = {}, std::string_view help = {});
  Proposal& addName(std::string label, NameKind kind, std::string_view help = {});
  /// Makes the proposal a key, ready for a value of that shape.
  void makeKey(Proposal& proposal, const Room& value, bool prefersBrackets = false) const;

  // completion_expressions.cpp
  void addExpression(Expects expects);
  bool addNameArgument();
  void addMembers(std::string_view subject);
  void addValues(Expects expects);
  void addLocal(Expects expects, const std::string& name, NameKind kind, std::string_view help = {});
  void addScoped(Expects expects);
  void addSpecs();
  void addOwnValues(const std::string& prefix);
  void addFunctions(FunctionKind kind);
  ValueType typeOf(std::string_view expression) const;
  std::string_view typed() const { return std::string_view(file_.text()).substr(spot_.begin, cursor_ - spot_.begin); }

  // table_names.cpp
  void addTablePart(std::size_t table, TablePart part, const std::string& name);
  void addTables();
  /// Returns false if the subject is no table, and no row.
  bool addTableMembers(std::string_view subject, ScopeId scope);
  /// Under `Attributes`.
  void addTableStarts();

  Analysis& analysis_;
  const Model& model_;
  const SourceText& file_;
  const Spot& spot_;
  std::size_t cursor_;
  Room room_;
  Surroundings around_;
  /// What the proposals replace.
  std::size_t begin_;
  std::size_t end_;
  std::vector<Proposal> proposals_;
};

}  // namespace gaslab::impl
