#include "lab/play/ring.h"

#include "lab/live_trace.h"
#include "lab/network/client_view.h"
#include "lab/numbers/overrides.h"
#include "lab/play/slots.h"
#include "lab/scenarios/commands.h"

namespace gaslab::impl::play {
namespace {

RunSetup endlessSetup(const std::shared_ptr<const Build>& build, const std::string& scenario, RunOptions options) {
  constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max();
  options.scenario = scenario;
  options.trace = true;
  options.limits = {.ticks = kNever, .units = kEndless, .steps = kEndless, .events = options.limits.events};
  return setupOf(overridden(build, options), options);
}

struct Parties {
  AbilityId ability;
  UnitId target;
};

std::optional<Parties> partiesOf(const Sim& sim, UnitId player, const Order& order) {
  const SlotId slot = player ? slotNamed(sim, player, order.ability) : SlotId{};
  const UnitId target = order.target.empty() ? UnitId{} : unitNamed(sim, order.target);
  if (!player || (!slot && !order.ability.empty()) || (!target && !order.target.empty())) return std::nullopt;
  return Parties{slot ? sim.world.slots[slot].ability : AbilityId{}, target};
}

}  // namespace

Ring::Ring(const std::shared_ptr<const Build>& build, ScriptText script, RunOptions options)
    : text(std::move(script)), fight_(endlessSetup(build, text.name(), std::move(options))) {
  sim().trace = &trace_;
  meter_.attend(sim());
  fight_.script.isEndless = true;
  fight_.script.obeyOrder = [this](Sim& world, std::uint32_t order) {
    return obey(world, sent_[order]).value_or(Result::FailOtherReason);
  };
  untilHalt(*fight_.session, [&] { fight_.setUp(); });
  // A summon is played on the server, where nobody looks at the client.
  if (client() && sim().nameOf(client()->line().client) != text.player()) {
    fight_.client.reset();
    fight_.script.hasClient = false;
  }
}

void Ring::playTick(const std::function<void()>& command) {
  host::Session& session = *fight_.session;
  if (session.stopped) return;
  if (trace_.records.size() > kMostLiveEvents) forgetPast();
  untilHalt(session, [&] {
    session.openTick();
    fight_.script.runCommands(sim());
    if (!meter_.player && sim().now() >= text.firstTick()) meter_.player = unitNamed(sim(), text.player());
    if (player()) team_ = sim().world[player()].team;
    if (client()) fight_.client->openTick();
    command();
    session.closeTick();
    if (client()) fight_.client->closeTick();
  });
  if (meter_.player && !sim().world.units[meter_.player.index].present) meter_.player = {};
}

bool Ring::give(const Order& order) {
  if (!client()) return obey(sim(), order).has_value();
  if (!partiesOf(client()->sim(), player(), order)) return false;
  sent_.push_back(order);
  fight_.client->give(static_cast<std::uint32_t>(sent_.size() - 1), order.verb, order.ability);
  return true;
}

std::optional<Result> Ring::obey(Sim& sim, const Order& order) const {
  const std::optional<Parties> parties = partiesOf(sim, player(), order);
  if (!parties) return std::nullopt;
  CommandDef command{.verb = order.verb};
  command.ability.index = parties->ability.index;
  if (parties->target) command.target = {Expr::of(ValueType::Units, Cell::of(parties->target))};
  if (order.point) command.point = {Expr::of(ValueType::Point, Cell::of(*order.point))};
  const PlannedCommand plan{
      .unit = player(), .target = parties->target, .verb = order.verb, .hasTarget = static_cast<bool>(parties->target)};
  std::string reasons;
  return runCommand(sim, command, plan, kNoIndex, reasons);
}

ArenaFrame Ring::frame() {
  if (client() && !session().stopped) return frameOf(*client(), client()->sim(), sim().now());
  cues_.catchUp(trace_);
  return viewArena(sim(), trace_, cues_, sim().now());
}

void Ring::forgetPast() {
  cues_.catchUp(trace_);
  std::vector<EventRef> playing;
  for (const LastingCues::Span& span : cues_.spans()) {
    if (span.to == kNever) playing.push_back(span.start);
  }
  cues_ = {};
  retellAfresh(sim(), playing);
}

}  // namespace gaslab::impl::play
