// The tests that a cast or an effect must pass. The same code decides and, when asked, explains.
#pragma once

#include <span>

#include "sim/attributes/attributes.h"
#include "sim/expr/value_types.h"

namespace gaslab::impl {

class Verdict {
 public:
  /// With a report, every test is made and written down; without one, they stop at the first failure.
  Verdict(Sim& sim, std::vector<Check>* report) : sim_(sim), report_(report) {}
  /// It also lists what each failure gives.
  Verdict(Sim& sim, std::vector<Check>* report, std::vector<Result>* failures)
      : sim_(sim), report_(report), failures_(failures) {}

  Result result() const { return result_; }
  bool passed() const { return result_ == Result::Success; }
  bool isWanted() const { return report_ || passed(); }

  /// What the tests that follow give if they fail.
  void failsWith(Result failure) { failure_ = failure; }

  /// Returns the report's entry, if there is a report.
  template <class Describe>
  Check* record(bool ok, Source source, Describe describe) {
    if (!ok && passed()) result_ = failure_;
    if (!report_) return nullptr;
    if (!ok && failures_) failures_->push_back(failure_);
    return &report_->emplace_back(Check{ok, describe(), sim_.model.sources.place(source), {}});
  }

  /// For what is too obvious to mention unless it fails.
  template <class Describe>
  bool insist(bool ok, Source source, Describe describe) {
    if (!ok) record(false, source, describe);
    return ok;
  }

  void require(std::string_view field, UnitId unit, const TagQuery& query, std::span<const TagId> own = {}) {
    if (query.given() && isWanted()) testTags(field, unit, query, own, true);
  }
  void forbid(std::string_view field, UnitId unit, const TagQuery& query, std::span<const TagId> own = {}) {
    if (query.given() && isWanted()) testTags(field, unit, query, own, false);
  }
  void condition(std::string_view field, const Context& context, const Expr& expr);

 private:
  void testTags(std::string_view field, UnitId unit, const TagQuery& query, std::span<const TagId> own, bool wanted);

  Sim& sim_;
  std::vector<Check>* report_;
  std::vector<Result>* failures_ = nullptr;
  Result result_ = Result::Success;
  Result failure_ = Result::Refused;
};

/// Runs `test` for real; and if it fails in a traced run, again from the same rolls, to write down why.
template <class Test>
Result judge(Sim& sim, std::vector<Check>& reasons, Test test) {
  // Otherwise the second pass could be the first to read a dirty attribute, and tracing would change when it moves.
  if (!sim.dirty.empty()) refreshDirty(sim);
  const Random before = *sim.dice;
  Verdict verdict(sim, nullptr);
  test(verdict);
  if (!verdict.passed() && sim.trace) {
    const DryRun dryRun(sim, before);
    Verdict explained(sim, &reasons);
    test(explained);
  }
  return verdict.result();
}

/// The value of each side of each comparison.
Message describeSides(const Sim& sim, const Trail& trail, bool outcome);

}  // namespace gaslab::impl
