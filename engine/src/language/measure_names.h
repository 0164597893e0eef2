// Which measures a scenario has, and what they are called.
#pragma once

#include <optional>
#include <vector>

#include "gaslab/batch.h"
#include "model/model.h"

namespace gaslab::impl {

struct MeasureKey {
  MeasureKind kind = MeasureKind::Own;
  /// An entry under `Units`; for Own, one under `Measures`.
  std::uint32_t entry = 0;
  /// A team, an ability or an effect. It goes by name, so an ability and an effect that share one count together.
  TextId subject;
  Result result = Result::Success;
  /// What is spent or lacked.
  AttributeId resource;

  auto operator<=>(const MeasureKey&) const = default;
};

class MeasureNames {
 public:
  MeasureNames(const Model& model, const ScenarioDef& scenario);

  /// Those that every run has, whatever happens in it.
  std::vector<MeasureKey> constant() const;
  /// Whether it is safe to describe.
  bool isValid(const MeasureKey& key) const;
  /// All but its statistics.
  MeasureSummary describe(const MeasureKey& key) const;
  bool isYesOrNo(const MeasureKey& key) const;
  /// Whether one of the scenario's own has taken its name.
  bool isHidden(const MeasureKey& key) const;

  std::optional<MeasureKey> find(std::string_view name) const;
  Message whyUnknown(std::string_view name) const;

 private:
  /// The constant ones, and all that could happen to the units that the name begins with.
  std::vector<MeasureKey> candidatesFor(std::string_view name) const;
  void addPossible(std::uint32_t entry, std::vector<MeasureKey>& keys) const;

  const Model& model_;
  const ScenarioDef& scenario_;
  std::vector<TextId> teams_;
};

}  // namespace gaslab::impl
