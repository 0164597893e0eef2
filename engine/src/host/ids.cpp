#include "host/ids.h"

#include "core/hash.h"
#include "language/expr/linker.h"

namespace gaslab::host {
namespace {

constexpr int kStampBits = 22;
constexpr std::array kNamedKinds{IdKind::Ability, IdKind::Attribute, IdKind::AttributeSet,
                                 IdKind::Effect,  IdKind::Preset,    IdKind::Tag};

std::uint64_t packed(IdKind kind, std::uint64_t stamp, std::uint32_t index) {
  const std::uint64_t head = (static_cast<std::uint64_t>(kind) + 1) << kStampBits | stamp % (1U << kStampBits);
  return head << kIndexBits | index;
}

std::uint32_t indexIn(std::uint64_t value) { return static_cast<std::uint32_t>(value % (1U << kIndexBits)); }

impl::DefKind defKindOf(IdKind kind) {
  if (kind == IdKind::Ability) return impl::DefKind::Ability;
  return kind == IdKind::Effect ? impl::DefKind::Effect : impl::DefKind::Preset;
}

Msg nounFor(IdKind kind) {
  constexpr std::array kNouns{Msg::KindAbility, Msg::KindAttribute, Msg::KindAttributeSet,
                              Msg::KindEffect,  Msg::KindPreset,    Msg::KindTag};
  return kNouns.at(static_cast<std::size_t>(kind) - 1);
}

std::uint32_t countIn(const impl::Model& model, IdKind kind) {
  switch (kind) {
    case IdKind::Attribute: return model.attributes.size();
    case IdKind::AttributeSet: return model.sets.size();
    case IdKind::Tag: return static_cast<std::uint32_t>(model.tags->size());
    default: return model.definitions[static_cast<std::size_t>(defKindOf(kind))].size();
  }
}

[[noreturn]] void refuseName(const impl::Model& model, IdKind kind, std::string_view name) {
  std::vector<std::string> names(countIn(model, kind));
  for (std::uint32_t i = 0; i < names.size(); ++i) names[i] = nameAt(model, kind, i);
  std::erase(names, "");
  refuse(Msg::UnknownName, nounFor(kind), name, impl::suggestion(name, names));
}

}  // namespace

std::uint32_t indexNamed(const impl::Model& model, IdKind kind, std::string_view name) {
  impl::Lookup lookup;
  switch (kind) {
    case IdKind::Attribute: lookup = model.findAttribute(name); break;
    case IdKind::AttributeSet: lookup.index = model.findSet(name).index; break;
    case IdKind::Tag: lookup.index = model.findTag(name).index; break;
    default: lookup = model.find(defKindOf(kind), name);
  }
  if (lookup.found()) return lookup.index;
  if (lookup.rivals.empty()) refuseName(model, kind, name);
  throw UsageError(kind == IdKind::Attribute ? whyUnknownAttribute(model, name, lookup).text
                                             : whyUnknown(model, defKindOf(kind), name, lookup, {}).text);
}

const std::string& nameAt(const impl::Model& model, IdKind kind, std::uint32_t index) {
  switch (kind) {
    case IdKind::Attribute: return model[impl::AttributeId{index}].name;
    case IdKind::AttributeSet: return model[impl::SetId{index}].name;
    case IdKind::Tag: return model[impl::TagId{index}].name;
    default: return model.at(defKindOf(kind), index) ? model.at(defKindOf(kind), index)->name : model[impl::TextId{0}];
  }
}

/// It has the unit's serial, which no later unit of its slot shares. After a restore another unit may take that serial,
/// but hardly at the same age.
UnitId unitId(const impl::WorldState& world, impl::UnitId unit) {
  return {unit.index < world.units.size() ? packed(IdKind::Unit, world[unit].age, world[unit].serial) : 0};
}

impl::UnitId unitIfKnown(const impl::WorldState& world, UnitId id) {
  const impl::UnitId unit = world.unitOfSerial(indexIn(id.value));
  return id && unitId(world, unit) == id ? unit : impl::UnitId{};
}

impl::UnitId knownUnit(const impl::WorldState& world, UnitId id) {
  const impl::UnitId unit = unitIfKnown(world, id);
  if (!unit) refuse(Msg::HostWrongUnit);
  return unit;
}

impl::UnitId knownUnitOrNobody(const impl::WorldState& world, UnitId id) {
  return id ? knownUnit(world, id) : impl::UnitId{};
}

std::uint64_t Ids::valueOf(IdKind kind, std::uint32_t index) const {
  return values_.empty() ? ownValueOf(kind, index) : values_[static_cast<std::size_t>(kind)][index];
}

std::uint64_t Ids::ownValueOf(IdKind kind, std::uint32_t index) const {
  if (!stamp_) {
    impl::Hasher hasher;
    for (const IdKind each : kNamedKinds) {
      for (std::uint32_t i = 0; i < countIn(model_, each); ++i) hasher.add(std::string_view(nameAt(model_, each, i)));
    }
    stamp_ = hasher.value();
  }
  return packed(kind, *stamp_, index);
}

std::uint32_t Ids::indexOf(IdKind kind, std::uint64_t value) const {
  if (const auto known = inherited_.find(value); known != inherited_.end() && known->second.kind == kind) {
    if (known->second.index == impl::kNoIndex) refuse(Msg::HostIdGone, nounFor(kind), known->second.name);
    return known->second.index;
  }
  const std::uint32_t index = indexIn(value);
  if (index >= countIn(model_, kind) || ownValueOf(kind, index) != value) refuse(Msg::HostWrongId, nounFor(kind));
  return index;
}

std::map<std::uint64_t, Ids::Named> Ids::everyId() const {
  if (!values_.empty()) return inherited_;
  std::map<std::uint64_t, Named> all;
  for (const IdKind kind : kNamedKinds) {
    for (std::uint32_t index = 0; index < countIn(model_, kind); ++index) {
      const impl::AttributeDef* def = kind == IdKind::Attribute ? &model_[impl::AttributeId{index}] : nullptr;
      const Named named{kind, def ? def->bareName : nameAt(model_, kind, index), def ? model_[def->set].name : "",
                        index};
      if (!named.name.empty()) all.emplace(ownValueOf(kind, index), named);
    }
  }
  return all;
}

void Ids::inherit(const Ids& earlier) {
  const std::map<std::uint64_t, Named> own = everyId();
  std::multimap<std::string_view, const Named*> byName;
  for (const auto& [value, named] : own) byName.emplace(named.name, &named);
  inherited_ = earlier.everyId();
  values_.resize(kNamedKinds.size() + 1);
  for (const IdKind kind : kNamedKinds) values_[static_cast<std::size_t>(kind)].resize(countIn(model_, kind));
  const auto valueFor = [&](const Named& named) -> auto& {
    return values_[static_cast<std::size_t>(named.kind)][named.index];
  };
  for (const bool mindsSet : {true, false}) {
    for (auto& [value, old] : inherited_) {
      if (mindsSet) old.index = impl::kNoIndex;
      for (auto [each, end] = byName.equal_range(old.name); each != end && old.index == impl::kNoIndex; ++each) {
        const Named& now = *each->second;
        if (now.kind != old.kind || valueFor(now) != 0 || (mindsSet && now.set != old.set)) continue;
        valueFor(now) = value;
        old = now;
      }
    }
  }
  for (const auto& [value, named] : own) {
    // Two projects' stamps may be the same by chance.
    for (std::uint64_t free = value; valueFor(named) == 0; ++free) {
      if (inherited_.emplace(free, named).second) valueFor(named) = free;
    }
  }
}

}  // namespace gaslab::host
