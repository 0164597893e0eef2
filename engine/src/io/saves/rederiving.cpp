#include "io/saves/mending.h"

#include "core/text.h"
#include "sim/abilities/activation.h"
#include "sim/attributes/modifiers.h"
#include "sim/attributes/starting_values.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/loadouts.h"
#include "sim/space/motion.h"
#include "sim/time/clocks.h"

namespace gaslab::impl::saves {
namespace {

/// Each tag as often as something grants it.
void recountTags(Sim& sim, UnitId unit) {
  TagList missing;
  for (const TagGrant& grant : tagGrants(sim, unit)) missing.push_back(sim.model.findTag(grant.tag));
  TagList surplus;
  for (const TagCount& count : sim.world[unit].tags) {
    for (int i = 0; i < count.exact; ++i) {
      if (const auto granted = std::ranges::find(missing, count.tag); granted != missing.end())
        missing.erase(granted);
      else
        surplus.push_back(count.tag);
    }
  }
  addTags(sim, unit, missing, {});
  removeTags(sim, unit, surplus, {});
}

void relisten(Sim& sim, UnitId id) {
  Unit& unit = sim.world[id];
  std::erase_if(unit.listeners, [](const Listener& each) { return each.kind != Listener::Kind::Waiter; });
  unit.immunities = 0;
  unit.tagWatchers = static_cast<int>(unit.casts.size()) + (unit.move ? 1 : 0);
  for (const InstanceId each : unit.effects) {
    const Effect& effect = sim.world[each];
    const EffectDef& def = sim.model[effect.def];
    unit.tagWatchers += def.watchesTags ? 1 : 0;
    if (!effect.active) continue;
    unit.immunities += def.grantsImmunityTo.given() ? 1 : 0;
    startListeners(sim, each, effect, def);
  }
  for (const CastId each : unit.casts) {
    const Cast& cast = sim.world[each];
    listenWith(sim, id, sim.model[cast.ability].triggers,
               {.kind = Listener::Kind::AbilityTrigger, .age = cast.age, .cast = each});
  }
  for (const OwnedAbility& owned : unit.abilities) awaitActivation(sim, owned.slot);
}

class Attributes {
 public:
  explicit Attributes(Mending& mending)
      : m_(mending), sim_(mending.sim), model_(mending.model), world_(mending.world), isOld_(sim_.attributeCount) {
    for (std::size_t part = 0; part < m_.patch.legend.attributes; ++part) {
      if (const std::uint32_t index = m_.patch.indexOf(part); !isGone(index)) isOld_[index] = true;
    }
  }

  void run() {
    for (const UnitId unit : world_.roster.oldestFirst) addSets(unit);
    for (const UnitId unit : world_.roster.oldestFirst) hold(unit);
    {
      // Until all is there, an expression may divide by what is not.
      const Scoped muted(sim_.muted, true);
      for (const UnitId unit : world_.roster.oldestFirst) startNew(unit);
      for (const UnitId unit : world_.roster.oldestFirst) finishStarting(sim_, unit);
      fillBlanks(m_);
      for (const UnitId unit : world_.roster.oldestFirst) followWritten(unit);
    }
    for (const UnitId unit : world_.roster.oldestFirst)
      forEachOf(unit, [&](AttributeRef ref) { markDirty(sim_, ref); });
    refreshDirty(sim_);
    for (const UnitId unit : world_.roster.oldestFirst) spare(unit);
    sim_.dying.clear();
  }

 private:
  template <class Visit>
  void forEachOf(UnitId unit, Visit visit) {
    for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim_.attributeCount; ++ref.attribute.index) {
      if (hasAttribute(sim_, ref)) visit(ref);
    }
  }

  /// A unit does not remember its sets: it has those of which it has every attribute, and those that its kit has
  /// gained.
  std::vector<bool> setsOf(UnitId unit, const std::vector<bool>& gained) {
    std::vector<bool> has = gained;
    std::vector<bool> lacks(has.size());
    std::vector<bool> isOld(has.size());
    for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim_.attributeCount; ++ref.attribute.index) {
      if (!isOld_[ref.attribute.index]) continue;
      const std::uint32_t set = model_[ref.attribute].set.index;
      isOld[set] = true;
      if (!hasAttribute(sim_, ref) || stateOf(sim_, ref).isPreludes) lacks[set] = true;
    }
    const Loadouts loadouts(model_, world_[unit].origin);
    const bool takesAll = !contains(lacks, true) && std::ranges::none_of(loadouts, &Loadout::hasSets);
    const std::vector<std::string> listed = kitOf(model_, world_[unit].origin).sets;
    for (SetId set{0}; set.index < has.size(); ++set.index) {
      if (isOld[set.index] ? !lacks[set.index] : takesAll || contains(listed, model_[set].name)) has[set.index] = true;
    }
    return has;
  }

  void addSets(UnitId unit) {
    std::vector<bool> gained(model_.sets.size());
    if (const Kit* earlier = m_.earlierKitOf(unit)) {
      for (const std::string& name : kitOf(model_, world_[unit].origin).sets)
        gained[model_.findSet(name).index] = !contains(earlier->sets, name);
    }
    const std::vector<bool> sets = setsOf(unit, gained);
    for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim_.attributeCount; ++ref.attribute.index) {
      const AttributeDef& def = model_[ref.attribute];
      Attribute& state = stateOf(sim_, ref);
      const std::vector<bool>& bringers = isOld_[ref.attribute.index] ? gained : sets;
      const auto brings = [&](SetId set) { return bringers[set.index]; };
      if (!state.present && (brings(def.set) || std::ranges::any_of(def.otherSets, brings))) {
        state.present = state.isPreludes = true;
        state.born = false;
        m_.heritageOf(unit).isAsWritten[ref.attribute.index] = 1;
      }
      state.isPreludes = state.isPreludes && def.isMoved && !sets[def.set.index];
    }
  }

  void hold(UnitId unit) {
    forEachOf(unit, [&](AttributeRef ref) {
      Attribute& state = stateOf(sim_, ref);
      const AttributeDef& def = definitionOf(sim_, ref);
      if (!def.min.given()) state.min = kSmallest;
      if (!def.max.given()) state.max = kLargest;
      // So that it reads its definition again.
      state.isDerived = true;
      markDirty(sim_, ref);
    });
    for (const InstanceId id : world_[unit].effects) {
      if (world_[id].active) holdModifiers(sim_, instanceOf(sim_, id));
    }
  }

  void startNew(UnitId unit) {
    const NewUnit newUnit{Loadouts(model_, world_[unit].origin).starts(sim_.attributeCount)};
    const Scoped beingBorn(sim_.newUnit, &newUnit);
    forEachOf(unit, [&](AttributeRef ref) {
      if (!stateOf(sim_, ref).born) freshState(sim_, ref);
    });
  }

  /// A base that play has not moved takes its new starting value. One may be written in terms of another, in any order.
  void followWritten(UnitId unit) {
    constexpr int kMostRounds = 16;
    bool hasMoved = true;
    for (int round = 0; hasMoved && round < kMostRounds; ++round) {
      hasMoved = false;
      const std::vector<std::optional<Number>> starts = writtenStarts(sim_, unit);
      forEachOf(unit, [&](AttributeRef ref) {
        const std::optional<Number>& start = starts[ref.attribute.index];
        if (!start || !m_.heritageOf(unit).isAsWritten[ref.attribute.index]) return;
        const Number before = freshState(sim_, ref).base;
        setBase(sim_, ref, *start, {});
        hasMoved = hasMoved || stateOf(sim_, ref).base != before;
      });
    }
  }

  /// Whoever was alive is left with one point of health, if that can be done.
  void spare(UnitId unit) {
    const AttributeRef health{unit, model_.rules.health};
    if (!world_[unit].alive || !hasAttribute(sim_, health) || freshState(sim_, health).current > kZero) return;
    setBase(sim_, health, stateOf(sim_, health).base + kOne - uncappedValue(sim_, health), {});
    refreshDirty(sim_);
  }

  Mending& m_;
  Sim& sim_;
  const Model& model_;
  WorldState& world_;
  /// By attribute: whether the save has it.
  std::vector<bool> isOld_;
};

}  // namespace

void rederive(Mending& mending) {
  Sim& sim = mending.sim;
  for (const UnitId unit : sim.world.roster.oldestFirst) {
    if (sim.world[unit].present) recountTags(sim, unit);
    relisten(sim, unit);
  }
  Attributes(mending).run();
  for (const UnitId unit : sim.world.roster.oldestFirst) followSize(sim, unit);
  refreshDirty(sim);
  sim.dying.clear();
  // A patch is nothing that happened to anyone.
  sim.pending.clear();
}

}  // namespace gaslab::impl::saves
