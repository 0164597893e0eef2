#include "sim/actions/categories.h"
#include "sim/attributes/combat.h"
#include "sim/attributes/modifiers.h"
#include "sim/effects/payloads.h"
#include "sim/effects/specs.h"
#include "sim/effects/stacking.h"
#include "sim/flow/act.h"
#include "sim/flow/frames.h"
#include "sim/space/things.h"

namespace gaslab::impl {

namespace {

struct ModifyAttribute : ModifierDef {
  static void describe(ActionSchema<ModifyAttribute>& s) {
    s.about("ModifyAttribute", "Changes an attribute's base: an instant effect without a name.");
    s.aimed();
    describeChange(s);
    s.sourceOffset = offsetIn<ModifyAttribute>(&ModifierDef::source);
    s.spec.modifier = [](const void* own) -> const ModifierDef& { return *static_cast<const ModifyAttribute*>(own); };
  }
  void run(Act& act) const {
    if (act.sim.world[act.unit].alive && act.reaches(act.unit))
      executeModifier(act.sim, act.context, act.unit, *this, 1);
  }
};

/// What an application is made of, whether that is now or later.
struct EffectTerms {
  Ref<EffectDef> effect;
  NumberExpr level;
  CallerValues setByCaller;
  SpanExpr duration;

  template <class Action>
  static void describeTerms(ActionSchema<Action>& s) {
    using T = EffectTerms;
    s.field("Level", &T::level, "Its level; by default, `$LEVEL`.");
    s.field("SetByCaller", &T::setByCaller, "Values for its `setByCaller`.");
    s.field("EffectDuration", &T::duration, "How long it lasts, in place of its own `Duration`.").of(Quantity::Time);
    s.spec.lifetimeField = "EffectDuration";
    s.spec.lastingFields = {"EffectDuration"};
  }
  bool hasTerms() const { return level.given() || duration.given() || !setByCaller.empty(); }
  bool hasOwnLevel() const { return level.given() && !level.is("LEVEL"); }
};

struct PrepareEffect : EffectTerms {
  Variable as;

  static void describe(ActionSchema<PrepareEffect>& s) {
    s.about("PrepareEffect",
            "Makes a spec for `ApplyEffect`: an effect whose source, level, values and snapshots of its source are "
            "fixed now.");
    s.field("Effect", &PrepareEffect::effect, "Which.").required();
    s.field("As", &PrepareEffect::as, "A variable to keep it in.").keeping(ValueType::Spec).required();
    describeTerms(s);
  }
  void run(Act& act) const {
    const EffectId named = act.named(effect);
    act.keepFinds(as, named ? cellOf(prepare(act, named)) : Cell{});
  }
  SpecId prepare(const Act& act, EffectId named) const {
    Sim& sim = act.sim;
    const Context& context = act.context;
    Spec spec{{named, context.self, act.number(level, context.level)},
              context.thing ? bodyOf(sim.world, context.thing).position : sim.world[context.self].position,
              context.ability,
              context.thing,
              context.cast,
              context.frame,
              context.isReply,
              hasOwnLevel()};
    if (duration.given()) spec.duration = act.number(duration);
    spec.callers = callerValues(sim, context, setByCaller);
    const SpecId id = sim.world.specs.acquire();
    Spec& kept = sim.world.specs[id] = std::move(spec);
    kept.snapshots = takeEarly(sim, applicationOf(sim, kept, kept.source), id);
    return id;
  }
};

struct ApplyEffect : EffectTerms {
  NumberExpr stacks;
  bool untilEnd = false;

  static void describe(ActionSchema<ApplyEffect>& s) {
    using A = ApplyEffect;
    s.about("ApplyEffect", "Applies an effect.");
    s.also("ApplyModifier");
    s.aimed();
    s.field("Effect", &A::effect, "Which; or a spec, from `PrepareEffect`.")
        .also("ModifierName")
        .bold()
        .required()
        .keeping(ValueType::Spec);
    describeTerms(s);
    s.field("Stacks", &A::stacks, "How many times to apply it.").of(Quantity::Count).byDefault("1");
    s.field("UntilEnd", &A::untilEnd, "It is removed when this cast or effect ends, if it has not run out by then.");
    s.spec.lastingFields.emplace_back("UntilEnd");
    s.spec.wantsTargetInTrigger = true;
  }
  void run(Act& act) const {
    if (effect.computed.type == ValueType::Spec) return runSpec(act);
    Application application = Application::from(act.context, act.named(effect), act.unit, act.source());
    if (!application.effect || !act.reaches(act.unit)) return;
    const bool isVaried = hasTerms() || untilEnd;
    if (isVaried || !stacks.isConstant() || stacks.constant.number() != kOne) return runVaried(act, application);
    applyEffect(act.sim, application);
  }
  GASLAB_NOINLINE void runVaried(Act& act, Application& application) const {
    application.level = act.number(level, application.level);
    application.hasOwnLevel = hasOwnLevel();
    if (duration.given()) application.duration = fineOf(act.sim, act.context, duration);
    const std::vector<CallerValue> callers = callerValues(act.sim, act.context, setByCaller);
    application.callers = callers;
    repeat(act, application, [&] { return applyEffect(act.sim, application); });
  }
  GASLAB_RARE void runSpec(Act& act) const {
    // Only a script gets this far with them.
    if (hasTerms()) return act.sim.fail(act.source(), Msg::SpecIsFixed, "Level, SetByCaller, EffectDuration");
    const SpecId id = specIn(act.value(effect.computed));
    if (!id || !act.reaches(act.unit)) return;
    const Spec& spec = act.sim.world.specs[id];
    Application application = applicationOf(act.sim, spec, act.unit);
    application.place = act.source();
    application.isReply = application.isReply || act.context.isReply;
    repeat(act, application, [&] { return applyPrepared(act.sim, application, spec.snapshots, id); });
  }
  template <class Apply>
  void repeat(Act& act, Application& application, Apply apply) const {
    for (int left = applicationsFor(act.sim, application, act.count(stacks, 1)); left > 0 && !act.sim.cutOff; --left) {
      const Outcome outcome = apply();
      if (untilEnd) attach(act.sim, act.context, {.instance = outcome.instance()});
    }
  }
};

/// Picks some of a unit's effects.
struct EffectChoice {
  Ref<EffectDef> effect;
  TagQuery tags;
  UnitsExpr from;

  template <class Action>
  static void describeChoice(ActionSchema<Action>& s) {
    s.field("Tags", &EffectChoice::tags, "Those with these asset or granted tags.").use(TagUse::TestsLabels);
    s.field("From", &EffectChoice::from, "Only those that this unit applied.");
    s.atMostOneOf({"Effect", "Tags"});
  }

  bool namesAny() const { return effect.given() || tags.given(); }

  /// With no name and no tags, it is the effect that it is written in.
  auto test(Act& act) const {
    if (!namesAny() && !act.context.instance) act.sim.fail(act.source(), Msg::NoEffectHere);
    const EffectId own = act.context.instance ? act.context.effect : EffectId{};
    return [this, &sim = act.sim, def = namesAny() ? act.named(effect) : own,
            sources = from.given() ? act.value(from) : Cell{}](const Effect& each) {
      return (each.def == def || sim.model.matches(tags, sim.model[each.def])) &&
             (!from.given() || groupHas(sim.world, sources, each.source));
    };
  }

  /// The same; but on its own holder, that is this instance alone.
  auto testOrOwn(Act& act) const {
    return [isChosen = test(act), isOwn = !namesAny() && act.unit == act.context.holder,
            own = act.sim.world.effects.find(act.context.instance)](const Effect& each) {
      return isOwn ? &each == own : isChosen(each);
    };
  }
};

struct RemoveEffect : EffectChoice {
  NumberExpr stacks;

  static void describe(ActionSchema<RemoveEffect>& s) {
    using R = RemoveEffect;
    s.about("RemoveEffect", "Removes effects. With neither `Effect` nor `Tags`, the one that it is written in.");
    s.also("RemoveModifier");
    s.aimed();
    s.field("Effect", &R::effect, "Which.").also("ModifierName").bold();
    describeChoice(s);
    s.field("Stacks", &R::stacks, "How many stacks, oldest first; by default, all.").of(Quantity::Count);
  }

  void run(Act& act) const {
    const std::optional<int> count = stacks.given() ? std::optional(act.count(stacks, 0)) : std::nullopt;
    removeMatching(act.sim, act.unit, count, testOrOwn(act));
  }
};

struct ExtendEffect : EffectChoice {
  NumberExpr by;
  SpanExpr to;

  static void describe(ActionSchema<ExtendEffect>& s) {
    s.about("ExtendEffect", "Changes the time that an effect has left.");
    s.aimed();
    s.field("Effect", &ExtendEffect::effect, "Which; by default, the one that it is written in.");
    describeChoice(s);
    s.field("By", &ExtendEffect::by, "Seconds to add; less than 0 shortens it.");
    s.field("To", &ExtendEffect::to, "Seconds that it then has left.");
    s.exactlyOneOf({"By", "To"});
  }

  void run(Act& act) const {
    const auto isChosen = test(act);
    const Number seconds = by.given() ? act.number(by) : act.number(to);
    forEachEffect(act.sim, act.unit, isChosen, [&](InstanceId id) { retime(act.sim, id, seconds, by.given()); });
  }
};

struct ModifyShield : EffectChoice {
  NumberExpr by, to;

  static void describe(ActionSchema<ModifyShield>& s) {
    s.about("ModifyShield", "Changes what an effect's `Shield` has left. At 0 the effect is removed.");
    s.aimed();
    s.field("Effect", &ModifyShield::effect, "Which; by default, the one that it is written in.");
    describeChoice(s);
    s.field("By", &ModifyShield::by, "What to add; less than 0 wears it down.");
    s.field("To", &ModifyShield::to, "What it then has left.");
    s.exactlyOneOf({"By", "To"});
    s.spec.yields = true;
  }

  void run(Act& act) const {
    Sim& sim = act.sim;
    const Number amount = act.number(by.given() ? by : to);
    forEachEffect(sim, act.unit, testOrOwn(act), [&](InstanceId id) {
      if (sim.model[sim.world[id].def].shield.given())
        setShield(sim, id, by.given() ? sim.world[id].shield + amount : amount, act.source());
    });
  }
};

}  // namespace

void addEffectActions(Registry& registry) {
  registry.addActions<ApplyEffect, PrepareEffect, RemoveEffect, ExtendEffect, ModifyShield, ModifyAttribute>(
      "Effects and attributes");
}

}  // namespace gaslab::impl
