#include "lab/play/ring.h"

#include "lab/numbers/overrides.h"
#include "lab/play/slots.h"
#include "lab/retelling.h"
#include "lab/scenarios/commands.h"

namespace gaslab::impl::play {
namespace {

/// Some minutes of a large fight, in a few megabytes.
constexpr std::uint32_t kMostEvents = 50'000;

RunSetup endlessSetup(const std::shared_ptr<const Build>& build, const std::string& scenario, RunOptions options) {
  constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max();
  options.scenario = scenario;
  options.trace = true;
  options.limits = {.ticks = kNever, .units = kEndless, .steps = kEndless, .events = options.limits.events};
  return setupOf(overridden(build, options), options);
}

}  // namespace

Ring::Ring(const std::shared_ptr<const Build>& build, ScriptText script, RunOptions options)
    : text(std::move(script)), fight_(endlessSetup(build, text.name(), std::move(options))) {
  sim().trace = &trace_;
  meter_.attend(sim());
  fight_.script.isEndless = true;
  untilHalt(*fight_.session, [&] { fight_.setUp(); });
}

void Ring::playTick(const std::function<void()>& command) {
  host::Session& session = *fight_.session;
  if (session.stopped) return;
  if (trace_.records.size() > kMostEvents) forgetPast();
  untilHalt(session, [&] {
    session.openTick();
    fight_.script.runCommands(sim());
    if (!meter_.player && sim().now() >= text.firstTick()) meter_.player = unitNamed(sim(), text.player());
    if (player()) team_ = sim().world[player()].team;
    command();
    session.closeTick();
  });
  if (meter_.player && !sim().world.units[meter_.player.index].present) meter_.player = {};
}

bool Ring::obey(const Order& order) {
  const SlotId slot = player() ? slotNamed(sim(), player(), order.ability) : SlotId{};
  const UnitId target = order.target.empty() ? UnitId{} : unitNamed(sim(), order.target);
  if (!player() || (!slot && !order.ability.empty()) || (!target && !order.target.empty())) return false;
  CommandDef command{.verb = order.verb};
  if (slot) command.ability.index = sim().world[slot].ability.index;
  if (target) command.target = {Expr::of(ValueType::Units, Cell::of(target))};
  if (order.point) command.point = {Expr::of(ValueType::Point, Cell::of(*order.point))};
  const PlannedCommand plan{
      .unit = player(), .target = target, .verb = order.verb, .hasTarget = static_cast<bool>(target)};
  std::string reasons;
  runCommand(sim(), command, plan, kNoIndex, reasons);
  return true;
}

ArenaFrame Ring::frame() {
  cues_.catchUp(trace_);
  return viewArena(sim(), trace_, cues_, sim().now());
}

void Ring::forgetPast() {
  cues_.catchUp(trace_);
  std::map<EventRef, Note> playing;
  for (const LastingCues::Span& span : cues_.spans()) {
    if (span.to != kNever) continue;
    const TraceRecord& cue = trace_[span.start];
    const UnitId unit = sim().world.unitListedAs(cue.unit);
    if (unit)
      playing[span.start] = {.kind = EventKind::CueStart,
                             .unit = unit,
                             .other = sim().world.unitListedAs(cue.other),
                             .subject = cue.subject};
  }
  trace_ = {};
  cues_ = {};
  retell(sim(), playing);
}

}  // namespace gaslab::impl::play
