#include "host/extension_calls.h"

#include "core/vectors.h"
#include "host/extension_binding.h"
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

/// `valueAt` gives a field's value, and for an effect its id. Nothing, after a run error, if there is no such effect.
template <class ValueAt>
std::optional<Values> argumentsOf(const Lent& world, const std::vector<FieldDef>& fields, ValueAt valueAt) {
  Values arguments;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const impl::Cell cell = valueAt(i);
    if (fields[i].type == FieldType::Effect && !cell.id<impl::EffectDef>()) return std::nullopt;
    arguments.push_back(argumentOf(world, fields[i], cell));
  }
  return arguments;
}

std::optional<Values> argumentsIn(const Lent& world, impl::Act& act, const std::vector<FieldDef>& fields,
                                  const Slots& slots) {
  return argumentsOf(world, fields, [&](std::size_t i) {
    return fields[i].type == FieldType::Effect ? impl::Cell{act.named(slots[i].effect).index}
                                               : act.value(slots[i].expr);
  });
}

/// What a project declares has an effect as its name.
std::optional<Values> declaredArguments(const Lent& world, const impl::Context& context, impl::Source source,
                                        const std::vector<FieldDef>& fields, std::span<const impl::Cell> cells) {
  return argumentsOf(world, fields, [&](std::size_t i) {
    if (fields[i].type != FieldType::Effect) return cells[i];
    const impl::Reference name{.computed = impl::Expr::of(impl::ValueType::Text, cells[i]), .source = source};
    return impl::Cell{resolveIndex(*world->sim, context, name, impl::DefKind::Effect)};
  });
}

Call callOf(const Lent& world, const impl::Act& act, Values arguments) {
  const impl::Context& context = act.context;
  return {.arguments = std::move(arguments),
          .self = unitId(act.sim.world, context.self),
          .target = unitId(act.sim.world, act.unit ? act.unit : context.target),
          .point = {context.point.x, context.point.y},
          .level = context.level,
          .userData = world->userData};
}

template <class ArgumentsIn>
void runAction(const ActionDef& def, impl::Act& act, ArgumentsIn workOut) {
  // It counts for several levels, as a trip through JavaScript and back takes far more stack than a handler does.
  const auto level = [&act] { return impl::Nested(act.sim, act.source()); };
  const std::array<impl::Nested, 5> levels{level(), level(), level(), level(), level()};
  if (act.sim.cutOff) return;
  Lent world(act.sim);
  std::optional<Values> arguments = workOut(world);
  if (!arguments) return;
  const Call call = callOf(world, act, std::move(*arguments));
  Answer answer;
  world->callThroughTape(Mode::Acting, def.name, act.source(), answer, [&] { def.run(world, call); });
}

std::optional<Values> argumentsOfCalculation(const Lent& world, const CalculationDef& def, const impl::Call& call) {
  const impl::Model& model = world->model;
  const impl::Id<impl::CalculationDef> declared{model.find(impl::DefKind::Calculation, def.name).index};
  if (!declared) return argumentsOf(world, def.parameters, [&](std::size_t i) { return call.args[i]; });
  return declaredArguments(world, call.evaluator->context, call.evaluator->source(),
                           declaredFields(model, impl::DefKind::Calculation, model[declared]), call.args);
}

}  // namespace

void GameAction::run(impl::Act& act) const {
  const auto& def = *static_cast<const ActionDef*>(act.instruction.spec->extension);
  runAction(def, act, [&](const Lent& world) { return argumentsIn(world, act, def.fields, slots); });
}

void runDeclaredAction(const impl::ActionDef& declared, std::span<const impl::Cell> arguments, impl::Act& act) {
  runAction(*static_cast<const ActionDef*>(declared.supplied), act, [&](const Lent& world) {
    const std::vector<FieldDef> fields = declaredFields(act.sim.model, impl::DefKind::Action, declared);
    return declaredArguments(world, act.context, act.source(), fields, arguments);
  });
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
  if (std::optional<Values> arguments = argumentsIn(world, act, def.fields, slots)) {
    const Call call = callOf(world, act, std::move(*arguments));
    world->callThroughTape(Mode::Looking, def.name, act.source(), answer, [&] {
      for (const UnitId unit : def.run(world, call)) found.push_back(knownUnit(sim.world, unit));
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
  const std::optional<Values> arguments = argumentsOfCalculation(world, def, call);
  if (!arguments) return {};
  // It is not taped, as it depends on its arguments alone, and is asked again whenever a value is explained.
  Number result;
  Answer answer;
  world->callGame(Mode::Busy, def.name, evaluator.source(), answer,
                  [&] { result = def.run(*arguments, world->userData); });
  if (const std::shared_ptr<Follower> following = world->follower.lock())
    following->calculated(def.name, *arguments, bounded(result));
  return impl::Cell::of(bounded(result));
}

}  // namespace gaslab::host
