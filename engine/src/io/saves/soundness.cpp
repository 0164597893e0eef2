// The checksum finds damage. These checks find much of what a faulty tool might seal, but they prove nothing of bytes
// that were made to mislead.
#include "io/saves/codec.h"

namespace gaslab::impl::saves {
namespace {

class Examiner {
 public:
  Examiner(const Model& model, const Opened& opened) : model_(model), opened_(opened), world_(opened.saved.world) {}

  void run() const {
    const std::size_t slots = world_.units.size();
    const bool hasClocks = opened_.isExact() ? model_.hasClocks : opened_.patch->legend.hasClocks;
    insist(world_.isMidTick && world_.tick >= 0 && world_.tick < kNever && world_.roster.turns.size() == slots);
    insist(world_.attributes.size() == slots * model_.attributes.size() &&
           world_.history.size() == slots * model_.memories.size() &&
           world_.clocks.size() == (hasClocks ? slots * 2 : 0));
    const auto isPaced = [&](Pace pace) { return pace == Pace::World || (hasClocks && pace <= Pace::Cooldown); };
    for (const UnitId unit : world_.roster.oldestFirst) checkUnit(unit);
    world_.effects.forEach(
        [&](InstanceId, const Effect& each) { insist(each.def && isUnit(each.holder) && isPaced(each.pace)); });
    world_.sequences.forEach(
        [&](SequenceId, const Sequence& each) { insist(isPaced(each.clock.pace) && !each.running); });
    world_.frames.forEach([&](FrameId id, const Frame&) { checkFrame(id); });
    checkSpace();
    for (const Timer& timer : world_.timers.all()) checkTimer(timer);
  }

 private:
  bool isUnit(UnitId unit) const { return unit && world_.units[unit.index].serial != kNoIndex; }

  void checkOrigin(const Origin& origin) const {
    if (!origin.scenario) return;
    insist(origin.scenario == opened_.extras.start.scenario);
    insist(origin.entry <
           (opened_.isExact() ? model_[origin.scenario].units.size() : opened_.patch->legend.entrants.size()));
  }

  void checkUnit(UnitId id) const {
    insist(isUnit(id));
    const Unit& unit = world_[id];
    insist(unit.variables.size() == model_.unitVariables.size());
    insist(unit.team.index < model_.texts.size() || isGone(unit.team) || opened_.saved.state.teams.contains(unit.team));
    insist(!unit.move || world_.moves.has(unit.move));
    checkOrigin(unit.origin);
    if (!opened_.isExact() && unit.present) insist(opened_.extras.heritages[id.index].kit < opened_.extras.kits.size());
    for (const OwnedEffect& each : unit.effects)
      insist(world_.effects.has(each.id) && world_.effects[each.id].def == each.def &&
             world_.effects[each.id].holder == id);
    for (const OwnedAbility& each : unit.abilities) {
      insist(each.ability && each.slot);
      insist(world_.slots[each.slot].ability == each.ability && world_.slots[each.slot].unit == id &&
             world_.slots[each.slot].kept);
    }
    for (const CastId each : unit.casts) {
      insist(static_cast<bool>(each));
      const Cast& cast = world_.casts[each];
      insist(cast.active && cast.unit == id && cast.frame && cast.slot &&
             world_.slots[cast.slot].ability == cast.ability);
    }
    for (const FixedTag& each : unit.fixedTags) insist(static_cast<bool>(each.tag));
  }

  void checkFrame(FrameId id) const {
    for (const SequenceId each : world_.frames[id].sequences)
      insist(world_.sequences.has(each) && world_.sequences[each].owner == id);
    for (std::uint32_t depth = 0; id; id = world_.frames[id].parent) insist(++depth <= world_.frames.capacity());
  }

  void checkSpace() const {
    world_.projectiles.forEach([](ProjectileId, const Projectile& each) {
      insist(each.def && each.context.thing && each.context.self && each.leg.speed > kZero);
    });
    world_.zones.forEach([](ZoneId, const Zone& each) {
      insist(each.area ? static_cast<bool>(each.context.thing) : static_cast<bool>(each.context.effect));
    });
    world_.moves.forEach(
        [&](MoveId id, const Move& each) { insist(isUnit(each.unit) && world_[each.unit].move == id); });
    for (const ZoneId each : world_.timedZones) insist(world_.zones.has(each) && world_.zones[each].area);
    for (const Rotator& each : world_.rotators) insist(isUnit(each.unit));
  }

  void checkTimer(const Timer& timer) const {
    const Id<ScenarioDef> scenario = opened_.extras.start.scenario;
    switch (timer.kind) {
      case TimerKind::EffectBeat:
      case TimerKind::EffectExpiry: return insist(timer.index < world_.effects.capacity());
      case TimerKind::AreaBeat:
      case TimerKind::AreaExpiry: return insist(timer.index < world_.zones.capacity());
      case TimerKind::Cooldown: return insist(timer.index < world_.slots.capacity());
      case TimerKind::SummonExpiry: return insist(timer.index < world_.units.size());
      case TimerKind::Sequence: return insist(timer.index < world_.sequences.capacity());
      case TimerKind::Timeline: return insist(timer.index < world_.casts.capacity());
      case TimerKind::Command:
        return insist(!opened_.isExact() || (scenario && timer.index < model_[scenario].script.size()));
    }
    insist(false);
  }

  const Model& model_;
  const Opened& opened_;
  const WorldState& world_;
};

}  // namespace

void checkSoundness(const Model& model, const Opened& opened) { Examiner(model, opened).run(); }

}  // namespace gaslab::impl::saves
