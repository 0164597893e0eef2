// Every change that a game makes is one of these, so that it can be written to a log and given again.
#pragma once

#include "gaslab/host/definitions.h"
#include "host/ids.h"
#include "sim/abilities/cast_checks.h"
#include "sim/units.h"

namespace gaslab::host {

enum class Verb : std::uint8_t {
  AddUnit,
  RemoveUnit,
  SetPosition,
  SetFacing,
  SetLevel,
  SetBase,
  AddAttributeSet,
  AddTag,
  RemoveTag,
  GrantAbility,
  RemoveAbility,
  SetAbilityLevel,
  Activate,
  EndAbility,
  CancelAbility,
  ApplyEffect,
  PrepareEffect,
  ApplyPrepared,
  DiscardPrepared,
  RemoveEffect,
  RemoveEffectsWithTag,
  RemoveInstance,
  SendEvent,
  AddWall,
  RemoveWall,
  Walk,
  StopWalking,
  StopMove,
  Revive,
  Release,
  EndProjectile,
  HitWithProjectile,
};

/// An argument of a cast, or a caller's value.
struct Given {
  std::string name;
  impl::ValueType type = impl::ValueType::Number;
  impl::Cell cell;
  std::vector<impl::UnitId> units;
};

struct Command {
  Verb verb = Verb::AddUnit;
  impl::UnitId unit;
  /// A cast's target, an effect's source, an event's other party.
  impl::UnitId other;
  /// The index of the definition that the verb is about.
  std::uint32_t subject = impl::kNoIndex;
  /// Of an instance, a prepared effect, a wall or a projectile.
  std::uint64_t serial = 0;
  std::optional<Number> level;
  /// A base, a facing, a duration, a health or an event's amount.
  std::optional<Number> amount;
  std::optional<int> stacks;
  std::optional<impl::Point> point;
  /// A wall's other end.
  std::optional<impl::Point> end;
  std::optional<Number> radius;
  std::vector<Given> values;
  std::string team;
  std::optional<std::vector<impl::SetId>> sets;
  std::vector<impl::StartingValue> attributes;
};

template <class SomeCommand, class Visit>
void forEachUnitIn(SomeCommand& command, Visit visit) {
  if (command.unit) visit(command.unit);
  if (command.other) visit(command.other);
  for (auto& given : command.values) std::ranges::for_each(given.units, visit);
}

/// As a log has it: with its units' serials in place of their slots.
Command withSerials(const impl::WorldState& world, Command command);
/// And back. Throws for a unit that the world does not have.
Command withSlots(const impl::WorldState& world, Command command);

struct Reply {
  /// A unit's or an instance's id, a serial or a Result.
  std::uint64_t value = 0;
  bool worked = false;
};

struct Session;

struct VerbSpec {
  /// In a log.
  std::string_view name;
  /// It throws UsageError, if at all, before it changes anything.
  Reply (*obey)(Session& session, const Command& command) = nullptr;
  /// What its subject is; Unit if it has none.
  IdKind subject = IdKind::Unit;
  bool needsUnit = true;
  /// A game's own action cannot give it, as that may be running in a Run.
  bool needsWorld = false;
};

std::span<const VerbSpec> verbSpecs();
inline const VerbSpec& specOf(Verb verb) { return verbSpecs()[static_cast<std::size_t>(verb)]; }

/// What a verb is called, and what its subject is. Unlike `specOf`, it links no verb's code into the page's module.
std::pair<std::string_view, IdKind> labelOf(Verb verb);

/// The most negative number has no opposite, so the simulation never holds it.
inline Number bounded(Number number) { return std::max(number, impl::kSmallest); }
inline impl::Point bounded(Point point) { return withinWorld(impl::Point{bounded(point.x), bounded(point.y)}); }

std::vector<Given> givenFrom(const impl::Sim& sim, const Values& values);
Command castCommand(const Session& session, UnitId unit, AbilityId ability, const CastDef& cast);
Command effectCommand(const Session& session, Verb verb, const EffectDef& effect);
impl::CastRequest requestOf(impl::Sim& sim, const Command& command);

/// Checks and obeys it, with all that it sets off, and logs it.
Reply perform(Session& session, const Command& command);
/// The same for a call of the game's: its listeners then hear of it.
Reply give(Session& session, const Command& command);

// The verbs that take more than a few lines.

/// Throws if the unit lacks it.
void insistOnAttribute(impl::Sim& sim, impl::AttributeRef ref);

Reply obeyAddUnit(Session& session, const Command& command);
Reply obeySetBase(Session& session, const Command& command);
Reply obeyAddAttributeSet(Session& session, const Command& command);

Reply obeyEndProjectile(Session& session, const Command& command);
Reply obeyHitWithProjectile(Session& session, const Command& command);

Reply obeyApplyEffect(Session& session, const Command& command);
Reply obeyPrepareEffect(Session& session, const Command& command);
Reply obeyApplyPrepared(Session& session, const Command& command);
Reply obeyDiscardPrepared(Session& session, const Command& command);

}  // namespace gaslab::host
