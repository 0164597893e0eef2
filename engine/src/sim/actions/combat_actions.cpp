#include "sim/abilities/stats.h"
#include "sim/actions/categories.h"
#include "sim/attributes/combat.h"
#include "sim/attributes/damage_parts.h"
#include "sim/flow/act.h"
#include "sim/flow/events.h"
#include "sim/space/things.h"

namespace gaslab::impl {

namespace {

struct Tagged {
  TagList tags;

  template <class Action>
  static void describeTags(ActionSchema<Action>& s) {
    s.field("Tags", &Tagged::tags, "Tags for its events, which `$EVENT.hasTag` sees.").use(TagUse::Labels);
  }
  void hit(Act& act, UnitId source, Number amount, DamageTypeId type, std::span<const DamagePart> parts = {}) const {
    if (type && !act.reaches(act.unit)) return;
    act.result = act.result + strike(act.sim, act.context, {source, act.unit, amount, type, tags, act.source(), parts});
  }
};

struct Damage : Tagged {
  NumberExpr amount;
  Ref<DamageTypeDef> type;
  Entries<Ref<DamageTypeDef>, NumberExpr> parts;
  UnitsExpr source;

  static void describe(ActionSchema<Damage>& s) {
    s.about("Damage", "Deals damage. `$RESULT` is then what it came to.");
    s.aimed();
    s.field("Amount", &Damage::amount, "Before mitigation.").of(Quantity::Health).bold();
    s.field("Type", &Damage::type, "Its damage type.").byDefault("PURE");
    s.field("Parts", &Damage::parts, "One hit of several types, each mitigated by its own formula.")
        .of(Quantity::Health);
    s.exactlyOneOf({"Amount", "Parts"});
    s.atMostOneOf({"Type", "Parts"});
    describeTags(s);
    s.field("Source", &Damage::source, "Who deals it; by default, `$SELF`.");
    s.spec.hasResult = s.spec.wantsTargetInTrigger = true;
  }
  void run(Act& act) const {
    const DamageTypeId kind = act.named(type);
    const UnitId dealer = act.who(source);
    std::vector<DamagePart> each;
    for (const auto& part : parts) {
      if (const DamageTypeId own = act.named(part.key)) each.push_back({own, act.number(part.value)});
    }
    if (kind) hit(act, dealer ? dealer : act.context.self, act.number(amount), kind, each);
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
    Number whole = act.number(entry.amount);
    if (entry.ability)
      whole = adjusted(act.sim, {act.context.self, entry.ability, AbilityField::None, entry.name}, whole);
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
  Ref<DamageTypeDef> type;
  TagList tags;

  static void describe(ActionSchema<SetAmount>& s) {
    s.about("SetAmount", "Changes the damage or healing that a `Dealing` or `Taking` trigger is looking at.");
    s.field("Value", &SetAmount::value, "The new amount.").of(Quantity::Blow).bold().byDefault("$AMOUNT");
    s.field("Type", &SetAmount::type, "Changes only the part of this type, which `$AMOUNT` then is, or adds one.");
    s.field("Tags", &SetAmount::tags, "Tags to add to it.").use(TagUse::Labels);
    s.spec.changesStrike = true;
  }
  void run(Act& act) const {
    EventInfo& event = act.sequence.context.event;
    Strike* blow = findStrike(act.sim, event.strike);
    if (!blow) return act.sim.fail(act.source(), Msg::NothingToChange);
    if (!type.given())
      blow->amount = act.number(value);
    else if (const DamageTypeId kind = act.named(type); kind && blow->type)
      setPart(act, *blow, kind);
    blow->tags = withTags(act.sim, blow->tags, tags);
    blow->showIn(event);
  }

  void setPart(Act& act, Strike& blow, DamageTypeId kind) const {
    std::vector<DamagePart> parts = partsOf(blow);
    Context seen = act.context;
    seen.event.amount = partOf(parts, kind).amount;
    partOf(parts, kind).amount = numberOf(act.sim, seen, value);
    setParts(act.sim, blow, std::move(parts));
  }
};

struct ConvertDamage {
  Ref<DamageTypeDef> from, to;
  NumberExpr share;
  bool extra = false;

  static void describe(ActionSchema<ConvertDamage>& s) {
    using C = ConvertDamage;
    s.about("ConvertDamage", "Turns some of the damage that a `Dealing` trigger is looking at into another type.");
    s.field("From", &C::from, "Which type; by default, every one.");
    s.field("To", &C::to, "Into which.").bold().required();
    s.field("Share", &C::share, "How much of it. Shares of one type that pass 100% are scaled down.")
        .of(Quantity::Bonus)
        .byDefault("100%");
    s.field("Extra", &C::extra, "The original stays.");
    s.spec.yields = true;
  }

  void run(Act& act) const {
    EventInfo& event = act.sequence.context.event;
    Strike* blow = event.name == act.sim.model[Known::DamageDealing] ? findStrike(act.sim, event.strike) : nullptr;
    if (!blow) return act.sim.fail(act.source(), Msg::NothingToConvert);
    const Conversion conversion{act.named(from), act.named(to), std::max(kZero, act.number(share)), extra};
    if (!conversion.to || (from.given() && !conversion.from)) return;
    convert(act.sim, *blow, conversion);
    blow->showIn(event);
  }
};

struct SendEvent : Tagged {
  TagId event;
  NumberExpr amount;
  UnitsExpr other;
  AimExpr point;

  static void describe(ActionSchema<SendEvent>& s) {
    s.about("SendEvent", "Raises an event of your own on a unit.");
    s.aimed();
    s.field("Event", &SendEvent::event, "Its name, which is a tag.").bold().required().use(TagUse::Labels);
    s.field("Amount", &SendEvent::amount, "Its `$AMOUNT`.").byDefault("0");
    s.field("Other", &SendEvent::other, "Its `$OTHER`; by default, the sender.");
    s.field("Point", &SendEvent::point, "Its `$EVENT.point`. It then has no `$EVENT.projectile`.");
    describeTags(s);
  }
  void run(Act& act) const {
    Sim& sim = act.sim;
    EventInfo info = eventFrom(sim, act.context, event, tags);
    info.other = act.who(other, act.context.self);
    info.raw = info.amount = act.number(amount);
    if (const std::optional<Point> place = point.given() ? act.placeOf(point) : std::nullopt)
      info.thing = markPoint(sim, withinWorld(*place));
    const Scoped because(sim.cause, sim.note({.kind = EventKind::Signal,
                                              .unit = act.unit,
                                              .other = info.other,
                                              .subject = event.index,
                                              .source = act.source(),
                                              .a = info.amount}));
    if (sim.batch) sim.batch->sent(act.context.self, info);
    raise(sim, act.unit, info);
  }
};

struct Kill {
  static void describe(ActionSchema<Kill>& s) {
    s.about("Kill", "Kills outright: it is no damage, so no shield or trigger can stop it.");
    s.aimed().bold();
  }
  static void run(Act& act) {
    if (act.reaches(act.unit)) kill(act.sim, act.unit, act.context.self, act.source());
  }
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
  registry.addActions<Damage, ApplyAbilityDamage, Heal, SetAmount, ConvertDamage, SendEvent, Kill, Revive>(
      "Damage and events");
}

}  // namespace gaslab::impl
