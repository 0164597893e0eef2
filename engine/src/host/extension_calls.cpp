#include "host/extension_calls.h"

#include "core/vectors.h"
#include "host/session.h"
#include "sim/flow/act.h"
#include "sim/flow/frames.h"
#include "sim/space/search.h"

namespace gaslab::host {
namespace {

/// The session of the world that is running; or where an editor works a value out, one that lasts for this call.
class Lent : public Commands {
 public:
  explicit Lent(impl::Sim& sim) : Commands(sessionOf(sim)) {}

  Session* operator->() const { return session().get(); }

 private:
  static std::shared_ptr<Session> sessionOf(impl::Sim& sim) {
    if (sim.host) return {std::shared_ptr<Session>(), static_cast<Session*>(sim.host)};
    return std::make_shared<Session>(sim);
  }
};

NamedValue argumentOf(const Lent& world, const FieldDef& field, impl::Cell cell) {
  using impl::ValueType;
  constexpr std::array kTypes{ValueType::Number, ValueType::Condition, ValueType::Text, ValueType::Point,
                              ValueType::Units};
  if (field.type != FieldType::Effect)
    return {field.name, valueOf(*world->sim, kTypes.at(static_cast<std::size_t>(field.type)), cell)};
  return {field.name, EffectId{world->ids.valueOf(IdKind::Effect, cell.id<impl::EffectDef>().index)}};
}

/// Nothing, after a run error, if a computed name names no effect.
std::optional<Call> callOf(const Lent& world, impl::Act& act, const std::vector<FieldDef>& fields, const Slots& slots) {
  const impl::Context& context = act.context;
  Call call{.self = unitId(act.sim.world, context.self),
            .target = unitId(act.sim.world, act.unit ? act.unit : context.target),
            .point = {context.point.x, context.point.y},
            .level = context.level,
            .userData = world->userData};
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const bool isEffect = fields[i].type == FieldType::Effect;
    const impl::Cell cell = isEffect ? impl::Cell{act.named(slots[i].effect).index} : act.value(slots[i].expr);
    if (isEffect && !cell.id<impl::EffectDef>()) return std::nullopt;
    call.arguments.push_back(argumentOf(world, fields[i], cell));
  }
  return call;
}

}  // namespace

void GameAction::run(impl::Act& act) const {
  const auto& def = *static_cast<const ActionDef*>(act.instruction.spec->extension);
  // It counts for several levels, as a trip through JavaScript and back takes far more stack than a handler does.
  const auto level = [&act] { return impl::Nested(act.sim, act.source()); };
  const std::array<impl::Nested, 5> levels{level(), level(), level(), level(), level()};
  if (act.sim.cutOff) return;
  Lent world(act.sim);
  Answer answer;
  if (const std::optional<Call> call = callOf(world, act, def.fields, slots))
    world->callThroughTape(Mode::Acting, def.name, act.source(), answer, [&] { def.run(world, *call); });
}

void GameSearch::describe(impl::ActionSchema<GameSearch>& s) {
  describeSearch(s);
  std::erase_if(s.fields, [](const impl::Field& field) {
    return field.name == "Circle" || field.name == "Box" || field.name == "Cone";
  });
  s.constraints.clear();
  s.field("As", &GameSearch::as, "A variable to use in place of `$SKILL_TARGET`.");
}

void GameSearch::run(impl::Act& act) const {
  const auto& def = *static_cast<const SearchDef*>(act.instruction.spec->extension);
  impl::Sim& sim = act.sim;
  const Lent world(sim);
  Answer answer;
  std::vector<impl::UnitId>& found = answer.units;
  if (const std::optional<Call> call = callOf(world, act, def.fields, slots)) {
    world->callThroughTape(Mode::Looking, def.name, act.source(), answer, [&] {
      for (const UnitId unit : def.run(world, *call)) found.push_back(knownUnit(sim.world, unit));
    });
  }
  // A physics engine's order is seldom the same on every peer.
  sortBy(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  searchAmong(sim, act.context, *this, act.source(), found);
  act.keepFinds(as, makeGroup(sim.world, found));
}

impl::Cell runGameCalculation(impl::Call& call) {
  const impl::Evaluator& evaluator = *call.evaluator;
  const auto& def = *static_cast<const CalculationDef*>(evaluator.function().extension);
  const Lent world(evaluator.sim);
  Values arguments;
  for (std::size_t i = 0; i < def.parameters.size(); ++i)
    arguments.push_back(argumentOf(world, def.parameters[i], call.args[i]));
  // It is not taped, as it depends on its arguments alone, and is asked again whenever a value is explained.
  Number result;
  Answer answer;
  world->callGame(Mode::Busy, def.name, evaluator.source(), answer,
                  [&] { result = def.run(arguments, world->userData); });
  return impl::Cell::of(bounded(result));
}

}  // namespace gaslab::host
