#include "lab/fight/witness.h"

namespace gaslab::impl {

void Witness::attend(Sim& sim) {
  sim_ = &sim;
  sim.batch = this;
}

UnitId Witness::masterOf(UnitId unit) const {
  while (unit && sim_->world[unit].owner) unit = sim_->world[unit].owner;
  return unit;
}

TextId Witness::creditFor(EffectId effect, AbilityId ability) const {
  const Model& model = sim_->model;
  if (effect && !model[effect].owner) return model[effect].nameText;
  if (effect) ability = model[effect].owner;
  return ability ? model[ability].nameText : TextId{};
}

void Witness::noteAim(CastId id, Aim aim) {
  if (!id) return;
  const Cast& cast = sim_->world[id];
  const AbilityDef& def = sim_->model[cast.ability];
  if (def.passive || def.toggle) return;
  if (aims_.size() <= id.index) aims_.resize(id.index + 1);
  CastAim& known = aims_[id.index];
  if (known.cast != cast.age) known = {cast.age};
  if (aim <= known.aim) return;
  if (aim == Aim::Missed || known.aim == Aim::Missed)
    missed(cast.unit, def.nameText, cast.event, aim == Aim::Missed ? 1 : -1);
  known.aim = aim;
}

void Witness::struck(UnitId source, UnitId target, const EventInfo& info, Number amount) {
  if (info.cast && target != sim_->world[info.cast].unit) noteAim(info.cast, Aim::Found);
  landed(source, target, info, amount);
}

void Witness::sought(const Context& context, bool hasFound) {
  const CastId cast = context.doer();
  // A shot that has been turned on its caster is another's.
  if (cast) noteAim(cast, hasFound && context.self == sim_->world[cast].unit ? Aim::Found : Aim::Missed);
}

void Witness::sent(UnitId sender, const EventInfo& info) {
  const Model& model = sim_->model;
  if (model.rules.missEvents.matches([&](TagId tag, bool isExact) { return model.answersTo(info.name, tag, isExact); }))
    missed(sender, creditFor(info.effect, info.ability), latestEvent(), 1);
}

void Witness::switched(const Effect& effect) {
  if (effect.active && effect.source != effect.holder && !effect.isReply) noteAim(effect.cast, Aim::Found);
}

}  // namespace gaslab::impl
