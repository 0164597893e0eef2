#include "lab/play/meter.h"

#include "core/vectors.h"

namespace gaslab::impl::play {

void Meter::landed(UnitId source, UnitId target, const EventInfo& info, Number amount) {
  constexpr Number kRest = Number::whole(5);
  const Sim& sim = this->sim();
  while (source && source != player) source = sim.world[source].owner;
  if (!source || !info.damageType || target == player) return;
  if (lines_.empty() || sim.now() - last_ > sim.settings.rate.span(kRest)) {
    lines_.clear();
    first_ = sim.now();
  }
  last_ = sim.now();
  const TextId credit = creditFor(info.effect, info.origin);
  const std::string& name = credit ? sim.model[credit] : sim.model[info.damageType].name;
  auto line = std::ranges::find(lines_, name, &MeterLine::name);
  if (line == lines_.end()) line = lines_.insert(line, {name});
  // Nothing is overkill on a dummy.
  line->damage = line->damage + (sim.settings.isTraining ? info.amount : amount);
  ++line->hits;
}

DamageMeter Meter::read() const {
  DamageMeter meter{.seconds = sim().settings.rate.seconds(last_ - first_), .lines = lines_};
  for (const MeterLine& line : lines_) meter.damage = meter.damage + line.damage;
  meter.perSecond = scaled(meter.damage, Number::kScale, std::max(meter.seconds, kOne).millionths);
  sortBy(meter.lines, [](const MeterLine& line) { return -line.damage; });
  return meter;
}

}  // namespace gaslab::impl::play
