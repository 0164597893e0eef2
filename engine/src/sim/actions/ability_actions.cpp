#include "core/text.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/actions/categories.h"
#include "sim/attributes/levels.h"
#include "sim/flow/act.h"
#include "sim/units.h"

namespace gaslab::impl {

namespace {

struct ActivateAbility {
  Ref<AbilityDef> ability;
  UnitsExpr casters, target;
  PlaceExpr point;
  PassedVariables variables;
  NumberExpr level;
  bool free = false;
  bool copy = false;

  static void describe(ActionSchema<ActivateAbility>& s) {
    using A = ActivateAbility;
    s.about("ActivateAbility", "Casts an ability, with all its checks.");
    s.field("Ability", &A::ability, "Which.").bold().required();
    s.field("Unit", &A::casters, "Who casts it.").byDefault("$SELF");
    s.field("Target", &A::target,
            "At whom. By default `$TARGET`; but as its `Targeting` says if that is `Self`, or if `$TARGET` is nobody, "
            "the caster, or one whom it rules out.");
    s.field("Point", &A::point, "The place that it aims at.");
    s.field("Variables", &A::variables, "Values for its variables.");
    s.field("Free", &A::free, "It has no cost or cooldown.");
    s.field("Copy", &A::copy,
            "It is free, has no range, runs beside any other cast, and raises no events of abilities. Its caster need "
            "not have the ability. In reply to a cast, it is aimed as that was.");
    s.field(
        "Level", &A::level,
        "By default its caster's for it; for a copy of one that it lacks, that of `$SELF` for it, or else `$LEVEL`.");
  }
  void run(Act& act) const {
    const AbilityId def = act.named(ability);
    const Cell group = def ? act.value(casters) : Cell{};
    for (std::int64_t i = 0; i < group.first && !act.sim.cutOff; ++i) {
      if (const UnitId unit = memberOf(act.sim.world, group, i)) castAs(act, {unit, def, act.source()});
    }
  }
  void castAs(Act& act, CastRequest request) const {
    const AbilityDef& def = act.sim.model[request.ability];
    // These would never end.
    if (copy && (def.passive || def.toggle)) return;
    request.free = free || copy;
    request.isCopy = copy;
    if (level.given()) request.level = act.number(level);
    if (copy) lend(act, request);
    request.byAction = true;
    request.byEffect = static_cast<bool>(act.context.effect);
    request.variables = passedValues(act.sim, act.context, request.ability, variables);
    if (point.given()) request.point = act.value(point).point();
    if (!target.given()) {
      if (!point.given() && !repeatAim(act, request)) inheritAim(act, request);
      castAbility(act.sim, request);
      return;
    }
    const Cell group = act.value(target);
    // A cast at a point has nobody for `$OTHER`.
    if (group.first == 0 && !point.given() && repeatAim(act, request) && !request.target) castAbility(act.sim, request);
    for (std::int64_t i = 0; i < group.first && !act.sim.cutOff; ++i) {
      request.target = memberOf(act.sim.world, group, i);
      castAbility(act.sim, request);
    }
  }
  static void lend(const Act& act, CastRequest& request) {
    Sim& sim = act.sim;
    rememberAbility(sim, request.unit, request.ability);
    if (request.level || grantedSlot(sim.world, request.unit, request.ability)) return;
    const SlotId lender = grantedSlot(sim.world, act.context.self, request.ability);
    request.level = lender ? levelOf(sim, sim.world[lender]) : act.context.level;
  }

  /// Aims a copy as the cast behind the event was aimed. Returns false if that is not a cast of its ability.
  static bool repeatAim(const Act& act, CastRequest& request) {
    const CastId original = act.context.event.cast;
    if (!request.isCopy || !original || act.sim.world[original].ability != request.ability) return false;
    const Cast& cast = act.sim.world[original];
    if (!suitsTargeting(act.sim, request.ability, request.unit, cast.target) || cast.target == request.unit)
      return false;
    request.target = cast.target == cast.unit ? request.unit : cast.target;
    if (cast.aimedAtPoint) request.point = cast.point;
    return true;
  }

  static void inheritAim(const Act& act, CastRequest& request) {
    const Context& context = act.context;
    if (act.sim.model[request.ability].targeting == Targeting::Self) return;
    if (context.target != request.unit && suitsTargeting(act.sim, request.ability, request.unit, context.target))
      request.target = context.target;
    if (!context.target && context.aimedAtPoint) request.point = context.point;
  }
};

struct GrantAbility {
  Ref<AbilityDef> ability;
  NumberExpr level;

  static void describe(ActionSchema<GrantAbility>& s) {
    s.about("GrantAbility", "Gives a unit an ability. Grants are counted, and the highest level counts.");
    s.aimed("$SELF");
    s.field("Ability", &GrantAbility::ability, "Which.").bold().required().use(RefUse::Grants);
    s.field("Level", &GrantAbility::level, "At what level.").byDefault("$LEVEL");
  }
  void run(Act& act) const {
    if (const AbilityId def = act.named(ability))
      grantAbility(act.sim, act.unit, def, {act.number(level)}, act.source());
  }
};

struct RemoveAbility {
  Ref<AbilityDef> ability;

  static void describe(ActionSchema<RemoveAbility>& s) {
    s.about("RemoveAbility", "Takes back one grant of an ability. Losing the last cancels it.");
    s.aimed("$SELF");
    s.field("Ability", &RemoveAbility::ability, "Which.").bold().required();
  }
  void run(Act& act) const {
    if (const AbilityId def = act.named(ability)) removeAbility(act.sim, act.unit, def);
  }
};

/// Picks some of a unit's abilities, by name or by tag.
struct AbilityChoice {
  Ref<AbilityDef> ability;
  TagQuery tags;

  template <class Action>
  static void describeChoice(ActionSchema<Action>& s) {
    s.aimed("$SELF");
    s.field("Ability", &AbilityChoice::ability, "Which.").bold();
    s.field("Tags", &AbilityChoice::tags, "Those with these asset tags.").use(TagUse::TestsLabels);
    s.atMostOneOf({"Ability", "Tags"});
  }
  bool isOpen() const { return !ability.given() && !tags.given(); }
  auto test(Act& act) const {
    return [this, &model = act.sim.model, named = act.named(ability)](AbilityId each) {
      return isOpen() || each == named || model.matches(tags, model[each]);
    };
  }
};

struct CancelAbility : AbilityChoice {
  static void describe(ActionSchema<CancelAbility>& s) {
    s.about("CancelAbility",
            "Cancels active abilities. With neither `Ability` nor `Tags`: on `Event.Ability.Targeted`, that cast; "
            "elsewhere, all but passives.");
    describeChoice(s);
  }
  void run(Act& act) const {
    Sim& sim = act.sim;
    const EventInfo& event = act.context.event;
    if (isOpen() && event.cast && event.name == sim.model[Known::AbilityTargeted])
      return endCast(sim, event.cast, true);
    const auto isChosen = test(act);
    cancelCasts(sim, act.unit, [&](const Cast& cast) {
      return isChosen(cast.ability) && !(isOpen() && sim.model[cast.ability].passive);
    });
  }
};

struct ReduceCooldown : AbilityChoice {
  NumberExpr by;

  static void describe(ActionSchema<ReduceCooldown>& s) {
    s.about("ReduceCooldown",
            "Shortens cooldowns; by default, all of the unit's. With charges, it hastens the next one.");
    describeChoice(s);
    s.field("By", &ReduceCooldown::by, "Seconds; by default, all that is left.").of(Quantity::Shift);
  }
  void run(Act& act) const {
    const auto isChosen = test(act);
    const std::optional<Number> seconds = by.given() ? std::optional(act.number(by)) : std::nullopt;
    const std::vector<OwnedAbility> abilities = act.sim.world[act.unit].abilities;
    // Abilities that share a cooldown effect would otherwise each shorten it.
    std::vector<EffectId> shortened;
    for (const OwnedAbility& owned : abilities) {
      const EffectId shared = act.sim.model[owned.ability].cooldownEffect.id();
      if (!isChosen(owned.ability) || contains(shortened, shared)) continue;
      if (shared) shortened.push_back(shared);
      reduceCooldown(act.sim, owned.slot, seconds);
    }
  }
};

bool isInCast(const Act& act) {
  if (!act.context.cast) act.sim.fail(act.source(), Msg::NoCastHere, act.instruction.spec->name());
  return static_cast<bool>(act.context.cast);
}

struct CommitAbility {
  static void describe(ActionSchema<CommitAbility>& s) {
    s.about("CommitAbility",
            "Checks cost and cooldown again, then pays and cools down. If it cannot, it cancels the cast.");
  }
  static void run(Act& act) {
    if (isInCast(act)) commitCast(act.sim, act.context.cast, act.source());
  }
};

struct EndAbility {
  static void describe(ActionSchema<EndAbility>& s) {
    s.about("EndAbility", "Ends the cast that these actions belong to.");
  }
  static void run(Act& act) {
    if (isInCast(act)) endCast(act.sim, act.context.cast, false);
  }
};

struct SetLevel {
  NumberExpr level;
  Ref<AbilityDef> ability;
  Ref<EffectDef> effect;

  static void describe(ActionSchema<SetLevel>& s) {
    s.about("SetLevel", "Sets the level of a unit, or of one of its abilities or effects.");
    s.aimed("$SELF");
    s.field("Level", &SetLevel::level, "The new level.").bold().required();
    s.field("Ability", &SetLevel::ability, "Which; by default, it is the unit's own level.");
    s.field("Effect", &SetLevel::effect, "An effect that it holds, whose modifiers then follow the new level.");
    s.atMostOneOf({"Ability", "Effect"});
  }
  void run(Act& act) const {
    if (effect.given()) {
      const EffectId def = act.named(effect);
      return setEffectLevel(act.sim, act.unit, def, act.number(level));
    }
    if (!ability.given()) return setUnitLevel(act.sim, act.unit, act.number(level));
    if (const AbilityId def = act.named(ability)) setAbilityLevel(act.sim, act.unit, def, act.number(level));
  }
};

}  // namespace

void addAbilityActions(Registry& registry) {
  registry.addActions<ActivateAbility, GrantAbility, RemoveAbility, CancelAbility, ReduceCooldown, CommitAbility,
                      EndAbility, SetLevel>("Abilities");
}

}  // namespace gaslab::impl
