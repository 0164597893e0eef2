#include "sim/state/hash.h"

#include "core/hash.h"
#include "sim/state/groups.h"

namespace gaslab::impl {
namespace {

class StateHasher {
 public:
  StateHasher(const Model& model, const WorldState& world) : model_(model), world_(world) {}

  std::uint64_t run() {
    hash_.add(world_.tick, world_.dice.state, world_.nextAge, world_.units.size());
    for (const Attribute& attribute : world_.attributes) hash_.add(attribute.base, attribute.current);
    for (std::uint32_t i = 0; i < world_.units.size(); ++i) add(world_.units[i]);
    const auto addEach = [this](auto, const auto& thing) { add(thing); };
    world_.sequences.forEach(addEach);
    world_.projectiles.forEach(addEach);
    world_.zones.forEach(addEach);
    world_.moves.forEach(addEach);
    for (const Rotator& rotator : world_.rotators) {
      hash_.add(rotator.unit.index, rotator.walking);
      add(rotator.walk);
    }
    return hash_.value();
  }

 private:
  template <class Def>
  void addName(Id<Def> id) {
    hash_.add(id ? model_[id].nameHash : 0);
  }

  void addValue(ValueType type, Cell value) {
    if (type == ValueType::Text) return hash_.add(model_.texts[value.text()].hash);
    if (type != ValueType::Units) return hash_.add(value.first, value.second);
    hash_.add(value.first);
    for (std::int64_t i = 0; i < value.first; ++i) hash_.add(memberOf(world_, value, i).index);
  }

  void addUnits(const std::vector<UnitId>& units) {
    hash_.add(units.size());
    for (const UnitId unit : units) hash_.add(unit.index);
  }

  void add(FrameId id) {
    for (; id; id = world_.frames[id].parent) {
      const Frame& frame = world_.frames[id];
      for (std::size_t i = 0; i < frame.values.size(); ++i)
        addValue(model_[frame.scope].variables[i].type, frame.values[i]);
      for (const Attachment& each : frame.attachments) {
        if (world_.effects.has(each.instance)) hash_.add(world_.effects[each.instance].age);
      }
    }
  }

  void add(PayloadId id) {
    for (; id; id = world_.payloads[id].child) {
      const Payload& payload = world_.payloads[id];
      hash_.add(payload.seed);
      for (const CallerValue& caller : payload.callers) hash_.add(model_.texts[caller.key].hash, caller.value);
      for (const FrozenRead& frozen : payload.frozen) hash_.add(frozen.value);
      for (std::size_t i = 0; i < payload.snapshots.size(); ++i)
        addValue(model_[payload.effect].snapshots[i].type, payload.snapshots[i]);
    }
  }

  void add(CastId id) {
    if (!id) return;
    const Cast& cast = world_.casts[id];
    addName(cast.ability);
    hash_.add(cast.age, cast.target.index, cast.point, cast.level, cast.start, cast.active, cast.free, cast.occupies);
    for (const Clip& clip : cast.clips) hash_.add(clip.from, clip.to, clip.open);
    addValue(ValueType::Units, groupOf(world_, cast.hit));
    add(cast.frame);
  }

  void add(const Context& context) {
    hash_.add(context.self.index, context.target.index, context.holder.index, context.it.index, context.point);
    hash_.add(context.level, context.result, context.shield, context.stacks, context.index, context.start);
    hash_.add(context.event.other.index, context.event.amount, context.event.raw, context.event.excess);
    addName(context.event.name);
    addValue(ValueType::Units, context.found);
    add(context.frame);
    add(context.payload);
    add(context.cast);
  }

  void add(const Rhythm& rhythm) { hash_.add(rhythm.period.seconds, rhythm.origin, rhythm.beat, rhythm.next); }
  void add(const Leg& leg) { hash_.add(leg.from, leg.to, leg.speed, leg.steps); }

  void add(const Effect& effect) {
    addName(effect.def);
    hash_.add(effect.age, effect.source.index, effect.level, effect.stacks, effect.timed, effect.holds, effect.beats);
    hash_.add(effect.start, effect.duration.ticks, effect.expiresAt, effect.active, effect.shield);
    for (const Tick end : effect.stackExpiries) hash_.add(end);
    add(effect.rhythm);
    add(effect.frame);
    add(effect.payload);
    add(effect.cast);
  }

  void add(const AbilitySlot& slot) {
    addName(slot.ability);
    hash_.add(slot.readyAt, slot.spentCharges, slot.grants.size());
    for (const Grant& grant : slot.grants) hash_.add(grant.level.value_or(kSmallest), static_cast<int>(grant.removal));
    add(slot.kept);
    add(slot.active);
  }

  void add(const Unit& unit) {
    // A game may name a team that the project does not; its id is then a hash of the name.
    const std::uint64_t team = unit.team.index < model_.texts.size() ? model_.texts[unit.team].hash : unit.team.index;
    hash_.add(unit.present, unit.alive, team, unit.level, unit.position, unit.facing, unit.owner.index);
    for (const TagCount& count : unit.tags) hash_.add(model_[count.tag].nameHash, count.total);
    for (UnitVariableId id{0}; id.index < unit.variables.size(); ++id.index)
      addValue(model_[id].initial.type, unit.variables[id.index]);
    hash_.add(unit.effects.size(), unit.abilities.size(), unit.listeners.size());
    for (const InstanceId id : unit.effects) add(world_.effects[id]);
    for (const OwnedAbility& owned : unit.abilities) add(world_.slots[owned.slot]);
  }

  void add(const Sequence& sequence) {
    hash_.add(sequence.age, sequence.cursor.at ? model_[sequence.cursor.at].ordinal : kNoIndex);
    hash_.add(static_cast<int>(sequence.cursor.stage), sequence.wakeAt, sequence.deadline, sequence.blockers);
    for (const Loop& loop : sequence.loops) {
      hash_.add(loop.count, loop.outerIndex, loop.outerIt.index);
      addValue(ValueType::Units, loop.group);
    }
    add(sequence.context);
  }

  void add(const Projectile& projectile) {
    addName(projectile.def);
    hash_.add(projectile.target.index, projectile.position, projectile.radius, projectile.pierce);
    add(projectile.leg);
    addUnits(projectile.hit);
    add(projectile.context);
  }

  void add(const Zone& zone) {
    addName(zone.area);
    hash_.add(zone.age, zone.position, zone.facing, zone.follows.index, zone.open, zone.expiresAt);
    for (const Member& member : zone.members) hash_.add(member.unit.index, member.until);
    add(zone.rhythm);
    add(zone.context);
  }

  void add(const Move& move) {
    hash_.add(move.unit.index, move.ticks, move.start, move.radius);
    add(move.leg);
    addUnits(move.touched);
    add(move.context);
  }

  const Model& model_;
  const WorldState& world_;
  Hasher hash_;
};

}  // namespace

std::uint64_t hashOf(const Model& model, const WorldState& world) { return StateHasher(model, world).run(); }

}  // namespace gaslab::impl
