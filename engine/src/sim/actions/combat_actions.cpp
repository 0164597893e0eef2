#include "sim/actions/categories.h"
#include "sim/attributes/combat.h"
#include "sim/flow/act.h"
#include "sim/flow/events.h"

namespace gaslab::impl {

namespace {

struct Tagged {
  TagList tags;

  template <class Action>
  static void describeTags(ActionSchema<Action>& s) {
    s.field("Tags", &Tagged::tags, "Tags for its events, which `$EVENT.hasTag` sees.").use(TagUse::Labels);
  }
  void hit(Act& act, UnitId source, Number amount, DamageTypeId type) const {
    act.result = act.result + strike(act.sim, act.context, {source, act.unit, amount, type, tags, act.source()});
  }
};

struct Damage : Tagged {
  NumberExpr amount;
  Ref<DamageTypeDef> type;
  UnitsExpr source;

  static void describe(ActionSchema<Damage>& s) {
    s.about("Damage", "Deals damage. `$RESULT` is then what it came to.");
    s.aimed();
    s.field("Amount", &Damage::amount, "Before mitigation.").of(Quantity::Health).bold().required();
    s.field("Type", &Damage::type, "Its damage type.").byDefault("PURE");
    describeTags(s);
    s.field("Source", &Damage::source, "Who deals it; by default, `$SELF`.");
    s.spec.hasResult = s.spec.wantsTargetInTrigger = true;
  }
  void run(Act& act) const {
    const DamageTypeId kind = act.named(type);
    const UnitId dealer = act.who(source);
    if (kind) hit(act, dealer ? dealer : act.context.self, act.number(amount), kind);
  }
};

struct ApplyAbilityDamage : Tagged {
  DamageEntry entry;
  NumberExpr scale;

  static void describe(ActionSchema<ApplyAbilityDamage>& s) {
    s.about("ApplyAbilityDamage", "Deals the damage of an entry of the ability's `DamageTable`.");
    s.also("AbilityApplyDamage");
    s.aimed();
    s.field("Name", &ApplyAbilityDamage::entry, "Which entry.").bold().byDefault("Ability");
    s.field("Scale", &ApplyAbilityDamage::scale, "Multiplies its amount.").of(Quantity::Factor).byDefault("1");
    describeTags(s);
    s.spec.hasResult = s.spec.wantsTargetInTrigger = true;
  }
  void run(Act& act) const {
    Arithmetic math;
    const Number whole = act.number(entry.amount);
    const Number amount = math.multiply(whole, act.number(scale, kOne));
    act.sim.failOn(math.fault, act.source());
    hit(act, act.context.self, amount, entry.type);
  }
};

struct Heal : Tagged {
  NumberExpr amount;

  static void describe(ActionSchema<Heal>& s) {
    s.about("Heal", "Restores health. `$RESULT` is then what it came to.");
    s.aimed();
    s.field("Amount", &Heal::amount, "How much.").of(Quantity::Health).bold().required();
    describeTags(s);
    s.spec.hasResult = true;
  }
  void run(Act& act) const { hit(act, act.context.self, act.number(amount), {}); }
};

struct SetAmount {
  NumberExpr value;
  TagList tags;

  static void describe(ActionSchema<SetAmount>& s) {
    s.about("SetAmount", "Changes the damage or healing that a `Dealing` or `Taking` trigger is looking at.");
    s.field("Value", &SetAmount::value, "The new amount.").of(Quantity::Blow).bold().byDefault("$AMOUNT");
    s.field("Tags", &SetAmount::tags, "Tags to add to it.").use(TagUse::Labels);
    s.spec.changesStrike = true;
  }
  void run(Act& act) const {
    const Number amount = act.number(value);
    EventInfo& event = act.sequence.context.event;
    Strike* blow = findStrike(act.sim, event.strike);
    if (!blow) return act.sim.fail(act.source(), Msg::NothingToChange);
    event.amount = blow->amount = amount;
    event.tags = blow->tags = withTags(act.sim, blow->tags, tags);
  }
};

struct SendEvent : Tagged {
  TagId event;
  NumberExpr amount;

  static void describe(ActionSchema<SendEvent>& s) {
    s.about("SendEvent", "Raises an event of your own on a unit. Its `$OTHER` is the sender.");
    s.aimed();
    s.field("Event", &SendEvent::event, "Its name, which is a tag.").bold().required().use(TagUse::Labels);
    s.field("Amount", &SendEvent::amount, "Its `$AMOUNT`.").byDefault("0");
    describeTags(s);
  }
  void run(Act& act) const {
    Sim& sim = act.sim;
    EventInfo info = eventFrom(sim, act.context, event, tags);
    info.other = act.context.self;
    info.raw = info.amount = act.number(amount);
    const Scoped because(sim.cause, sim.note({.kind = EventKind::Signal,
                                              .unit = act.unit,
                                              .other = info.other,
                                              .subject = event.index,
                                              .source = act.source(),
                                              .a = info.amount}));
    raise(sim, act.unit, info);
  }
};

struct Kill {
  static void describe(ActionSchema<Kill>& s) {
    s.about("Kill", "Kills outright: it is no damage, so no shield or trigger can stop it.");
    s.aimed().bold();
  }
  static void run(Act& act) { kill(act.sim, act.unit, act.context.self, act.source()); }
};

struct Revive {
  NumberExpr health;

  static void describe(ActionSchema<Revive>& s) {
    s.about("Revive", "Brings a dead unit back, and casts its passives again.");
    s.aimed();
    s.field("Health", &Revive::health, "How much it has; by default, all.").of(Quantity::Health).bold();
  }
  void run(Act& act) const {
    revive(act.sim, act.unit, health.given() ? std::optional(act.number(health)) : std::nullopt, act.source());
  }
};

}  // namespace

void addCombatActions(Registry& registry) {
  registry.addActions<Damage, ApplyAbilityDamage, Heal, SetAmount, SendEvent, Kill, Revive>("Damage and events");
}

}  // namespace gaslab::impl
