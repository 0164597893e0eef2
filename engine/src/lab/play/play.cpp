#include "gaslab/play.h"

#include "core/text.h"
#include "host/access.h"
#include "lab/fight/standing.h"
#include "lab/play/aiming.h"
#include "lab/play/hands.h"
#include "lab/play/renames.h"
#include "lab/play/ring.h"
#include "lab/play/slots.h"
#include "lab/recording.h"
#include "sim/inspection.h"

namespace gaslab {
namespace impl::play {
namespace {

FightState stateOf(const WorldState& world, UnitId player, TextId team) {
  if (isDecided(world)) return contains(teamsIn(world, true), team) ? FightState::Won : FightState::Lost;
  return player && world[player].alive ? FightState::Fighting : FightState::Down;
}

/// The abilities whose casts the client has asked for, and will see only when the server answers.
std::vector<std::string> awaitedBy(const Client& client) {
  std::vector<std::string> abilities;
  for (const Input& input : client.unanswered()) {
    if (input.isServerOnly && input.verb == Verb::Cast) abilities.push_back(input.subject);
  }
  return abilities;
}

/// The latest cast that the server has said no to, within the last second.
std::optional<RefusedCast> refusalHeardBy(const Client& client) {
  for (std::size_t index = client.inputs().size() - client.unanswered().size(); index-- > 0;) {
    const Input& input = client.inputs()[index];
    const Tick answered = client.line().learntAt(input.heard);
    if (client.now() - answered >= client.sim().settings.rate.perSecond) break;
    if (input.verb == Verb::Cast && !isCarriedOut(input.result))
      return RefusedCast{answered, input.subject, say(Msg::NetPlayRefused).text};
  }
  return std::nullopt;
}

/// The project's own files, and one more.
std::vector<SourceFile> filesWith(const Build& project, std::string text) {
  std::vector<SourceFile> files;
  for (const auto& file : project.compiled->files) {
    if (!file->isBuiltIn()) files.push_back(file->source);
  }
  files.push_back({"<play>", std::move(text)});
  return files;
}

}  // namespace

class LiveFight {
 public:
  LiveFight(const std::shared_ptr<const Build>& project, PlayOptions options) : options_(std::move(options)) {
    reload(project);
    while (ring_->nextTick() < ring_->text.firstTick() && !ring_->session().stopped) ring_->playTick([] {});
    ring_->playTick([&] { give({Verb::Control}); });
    if (options_.training && !ring_->player()) throw UsageError(say(Msg::PlayNotSummoned, options_.unit).text);
  }

  Hands hands;
  std::string aiming;

  /// In the world that the person sees.
  Tick nextTick() const { return ring_->nextTick() + ring_->lead(); }

  void reload(const std::shared_ptr<const Build>& project) {
    if (!project->ok) throw UsageError(say(Msg::CallProjectBroken).text);
    const Renames renames(names_, project->model, options_.run.scenario);
    PlayOptions options = options_;
    options.run.scenario = renames.ofScenario(options.run.scenario);
    options.unit = renames.ofUnit(options.unit);
    ScriptText text(project, options);
    // Loaded just as the kept file will be, so that the two cannot differ.
    if (!compiler_) compiler_.emplace(project);
    const std::shared_ptr<const Build> build = compiler_->load(filesWith(*project, text.write({}, std::nullopt)));
    if (!build->ok) throw UsageError(build->diagnostics.front().message.text);
    auto ring = std::make_unique<Ring>(build, std::move(text), options.run);
    if (ring_) catchUp(*ring, renames);
    ring_ = std::move(ring);
    names_ = renames.names();
    options_ = std::move(options);
    options_.unit = ring_->text.player();
  }

  void playTick() {
    ring_->playTick([&] {
      if (!ring_->player()) return;
      hands.awaited = ring_->client() ? awaitedBy(*ring_->client()) : std::vector<std::string>();
      hands.act(*ring_->seen().sim, ring_->player(), [&](const Order& order) { give(order); });
    });
  }

  PlayView view() {
    Sim& sim = *ring_->seen().sim;
    PlayView view{.tickRate = sim.settings.rate.perSecond,
                  .frame = ring_->frame(),
                  .units = presentUnitsOf(ring_->seen()),
                  .meter = ring_->meter().read(),
                  .state = stateOf(ring_->sim().world, ring_->player(), ring_->team()),
                  .stopped = ring_->session().stopped};
    if (ring_->client()) view.latency = sim.settings.rate.seconds(ring_->lead());
    view.refused = latestRefusal();
    if (view.refused && view.frame.tick - view.refused->tick >= view.tickRate) view.refused.reset();
    if (ring_->player() && !view.stopped) addPlayer(view, sim, ring_->player());
    return view;
  }

  PlayedFight played() const {
    return {ring_->text.name(), ring_->text.write(orders_, ring_->sim().now()), hashTextOf(ring_->session())};
  }

 private:
  /// A press that came to nothing, here or on the server.
  std::optional<RefusedCast> latestRefusal() const {
    std::optional<RefusedCast> own = hands.refused;
    if (own) own->tick -= ring_->lead();
    const std::optional<RefusedCast> servers = ring_->client() ? refusalHeardBy(*ring_->client()) : std::nullopt;
    return servers && (!own || own->tick <= servers->tick) ? servers : own;
  }

  void give(Order order) {
    order.tick = ring_->sim().now();
    orders_.push_back(std::move(order));
    orders_.back().isMoot = !ring_->give(orders_.back());
  }

  void catchUp(Ring& ring, const Renames& renames) {
    // An edit of the tick rate keeps the times.
    const int before = ring_->sim().settings.rate.perSecond;
    const int after = ring.sim().settings.rate.perSecond;
    const auto retimed = [&](Tick tick) { return static_cast<Tick>(std::int64_t{tick} * after / before); };
    for (Order& order : orders_) {
      order.tick = std::max(retimed(order.tick), ring.text.firstTick());
      order.ability = renames.ofAbility(order.ability);
      order.target = renames.ofUnit(order.target);
      order.isMoot = true;
    }
    const Tick last = std::max(retimed(ring_->sim().now()), ring.text.firstTick());
    auto next = orders_.begin();
    while (ring.nextTick() <= last && !ring.session().stopped) {
      ring.playTick([&] {
        for (; next != orders_.end() && next->tick == ring.sim().now(); ++next) next->isMoot = !ring.give(*next);
      });
    }
    hands.retime(last + ring.lead() - ring_->sim().now() - ring_->lead());
  }

  void addPlayer(PlayView& view, Sim& sim, UnitId player) const {
    const Inspection inspection(sim, Inspection::Errors::Muted);
    view.player = sim.indexOf(player);
    for (const SlotId slot : slotsOf(sim, player)) view.hotbar.push_back(viewSlot(sim, slot));
    if (const SlotId slot = slotNamed(sim, player, aiming))
      view.aim = previewOf(sim, aimedAt(sim, slot, hands.pointing()));
  }

  PlayOptions options_;
  Names names_;
  std::optional<Compiler> compiler_;
  std::unique_ptr<Ring> ring_;
  std::vector<Order> orders_;
};

}  // namespace impl::play

Play::Play(const Project& project, const PlayOptions& options)
    : fight_(std::make_unique<impl::play::LiveFight>(impl::HostAccess::buildOf(project), options)) {}

Play::Play(Play&& other) noexcept = default;
Play& Play::operator=(Play&& other) noexcept = default;
Play::~Play() = default;

void Play::hold(const Controls& controls) {
  fight_->hands.hold(controls);
  fight_->aiming = controls.aiming;
}

void Play::make(Gesture gesture, const std::string& ability) {
  fight_->hands.make(gesture, ability, fight_->nextTick());
}

void Play::advance(Tick ticks) {
  for (; ticks > 0; --ticks) fight_->playTick();
}

void Play::reload(const Project& project) { fight_->reload(impl::HostAccess::buildOf(project)); }

PlayView Play::view() { return fight_->view(); }

PlayedFight Play::played() const { return fight_->played(); }

}  // namespace gaslab
