// What an expression's parts stand for, with its tables and calculations followed.
#pragma once

#include <functional>

#include "language/check/reviser.h"
#include "language/expr/linker.h"
#include "language/facts.h"

namespace gaslab::impl {

/// Where a part is read.
struct Outlook {
  ScopeId scope;
  /// Inside a calculation: its use, and where that is read.
  const CalculationDef* calculation = nullptr;
  const Syntax* call = nullptr;
  const Outlook* caller = nullptr;
  bool isShared = false;
};

class Readings {
 public:
  using Visit = std::function<void(const Syntax&, const Outlook&)>;

  Readings(const Model& model, SetId set) : model_(model), set_(set) {}

  /// Visits what a table entry, a calculation or an argument stands for. Returns false for any other part.
  bool follow(const Syntax& syntax, const Outlook& outlook, const Visit& visit);
  /// Adds the numbers and holders that it comes to at some level or in some branch, where no arithmetic lies between.
  void gatherLiterals(const Syntax& syntax, const Outlook& outlook, WrittenValue& value);
  /// The attribute that it reads, if it is nothing more.
  AttributeId attributeOf(const Syntax& syntax, const Outlook& outlook) const;
  /// The holder that it reads, if it is nothing more.
  Holder holderOf(const Syntax& syntax, const Outlook& outlook) const;
  /// Whether it is surely counted in points.
  bool isAmount(const Syntax& syntax, const Outlook& outlook);

 private:
  bool followCell(const Syntax& syntax, const Outlook& outlook, const Visit& visit) const;

  const Model& model_;
  SetId set_;
  /// An argument is followed anew wherever it is read, which could double the work at each calculation.
  int stepsLeft_ = 20'000;
};

/// Says of each that it is meant as it is written.
Remedy inBrackets(const Reviser& reviser, std::span<const WrittenLiteral> literals);
/// 0.2 as `20%`.
std::string percentOf(Number value);
/// Such as `DAMAGE_BONUS` or `CritMultiplier`.
bool isNamedLikeBonus(std::string_view name);
/// By its definition alone.
AttributeKind declaredKindOf(const Model& model, AttributeId id);

}  // namespace gaslab::impl
