#include "language/link.h"
#include "language/measure_names.h"

namespace gaslab::impl {

void checkBalance(const Model& model, Problems& problems) {
  for (const auto& def : model.all(DefKind::Scenario)) {
    const auto& scenario = static_cast<const ScenarioDef&>(*def);
    if (scenario.balance.empty()) continue;
    const MeasureNames names(model, scenario);
    for (const BalanceDef& test : scenario.balance) {
      if (problems.items.size() >= Problems::kMostErrors) return;
      // A warning, as the scenario still runs.
      if (!names.find(test.measure))
        problems.items.push_back({Severity::Warning, test.source, names.whyUnknown(test.measure)});
    }
  }
}

}  // namespace gaslab::impl
