#include "io/save.h"

#include "core/hash.h"
#include "gaslab/host/world.h"
#include "host/access.h"
#include "host/extension_binding.h"
#include "io/log.h"
#include "io/saves/mending.h"
#include "lab/scenarios/player.h"

namespace gaslab::host {
namespace {

using impl::saves::insist;
using impl::saves::Opened;

/// Format 1 takes a byte at a time, and later ones eight.
std::uint64_t checksumOf(std::span<const std::uint8_t> bytes) {
  const std::size_t stride = bytes.size() > kSaveHeading.size() && bytes[kSaveHeading.size()] == 1 ? 1 : 8;
  impl::Hasher hasher;
  hasher.add(bytes.size());
  for (std::size_t start = 0; start < bytes.size(); start += stride) {
    std::uint64_t word = 0;
    for (std::size_t i = std::min(start + stride, bytes.size()); i-- > start;) word = word << 8 | bytes[i];
    hasher.add(word);
  }
  return hasher.value();
}

/// Once its heading and its checksum are found to be right.
int formatOf(std::span<const std::uint8_t> bytes) {
  const std::size_t shared = std::min(bytes.size(), kSaveHeading.size());
  if (bytes.empty() || !std::ranges::equal(bytes.first(shared), kSaveHeading.substr(0, shared)))
    refuse(Msg::HostNotASave);
  insist(bytes.size() > kSaveHeading.size() + kChecksumBytes);
  std::vector<std::uint8_t> resealed(bytes.begin(), bytes.end() - kChecksumBytes);
  seal(resealed);
  const std::uint8_t format = bytes[kSaveHeading.size()];
  insist(std::ranges::equal(resealed, bytes) && format > 0);
  if (format > kSaveFormat) refuse(Msg::HostSaveNewer, format, kSaveFormat);
  return format;
}

/// A log holds names and ticks, so it lasts as long as those mean the same.
void takeLog(const impl::Model& model, Opened& opened, int tickRate) {
  HostState& state = opened.saved.state;
  if (!state.keepsLog) return;
  try {
    Log log = readLog(model, opened.extras.log);
    state.keepsLog = opened.isExact() || opened.patch->legend.tickRate == tickRate;
    if (!state.keepsLog) return;
    for (LoggedCommand& each : log.commands)
      state.history = std::make_shared<History>(std::move(each), std::move(state.history));
  } catch (const UsageError&) {
    insist(!opened.isExact());
    state.keepsLog = false;
  }
}

/// Makes a world ready beside the game's own, which so stays as it is if anything fails. It gathers news for the game's
/// listeners, but calls none.
class Understudy {
 public:
  Understudy(const Session& game, std::shared_ptr<const impl::Build> build)
      : session(std::move(build), std::make_unique<impl::ScenarioScript>(false)) {
    const Listeners& all = *game.listeners;
    session.listeners = std::make_shared<Listeners>(
        Listeners{.onEvent = all.onEvent, .onCue = all.onCue, .onTag = all.onTag, .onAttribute = all.onAttribute});
    session.userData = game.userData;
    session.ids.inherit(game.ids);
    if (session.build == game.build) session.outline = game.outline;
  }

  std::vector<Loss> take(Opened& opened) {
    session.startOver(opened.saved.start);
    const bool keptLog = opened.saved.state.keepsLog;
    takeLog(session.model, opened, session.sim->settings.rate.perSecond);
    session.adopt(opened.saved);
    std::vector<Loss> losses;
    if (!opened.isExact()) session.simulate([&] { losses = mend(session, opened); });
    if (keptLog && !session.state.keepsLog) losses.push_back({LossKind::Log, "", {}, impl::say(Msg::LossLog)});
    return losses;
  }

  Session session;
};

/// Nothing else would tell of the end of one whose name has gone.
void endLostCues(const Session& game, const Opened& opened, Session& successor) {
  for (const impl::saves::SavedCue& saved : opened.extras.cues) {
    if (!impl::saves::isGone(saved.name)) continue;
    Cue cue = game.state.lastingCues.at(saved.event);
    cue.phase = CuePhase::End;
    cue.tick = successor.sim->now();
    successor.notices.emplace_back(std::move(cue));
  }
}

}  // namespace

void seal(std::vector<std::uint8_t>& bytes) {
  const std::uint64_t checksum = checksumOf(bytes);
  for (std::size_t i = 0; i < kChecksumBytes; ++i) bytes.push_back(static_cast<std::uint8_t>(checksum >> (8 * i)));
}

std::vector<std::uint8_t> writeSave(const Session& session) {
  std::vector<std::uint8_t> bytes(kSaveHeading.begin(), kSaveHeading.end());
  bytes.push_back(kSaveFormat);
  impl::saves::writeBody(session, bytes);
  seal(bytes);
  return bytes;
}

Opened readSave(const Session& session, std::span<const std::uint8_t> bytes) {
  const int format = formatOf(bytes);
  Opened opened;
  readBody(session, format, bytes.first(bytes.size() - kChecksumBytes).subspan(kSaveHeading.size() + 1), opened);
  return opened;
}

std::vector<Loss> reloadWorld(Session& session, const Project& project) {
  session.enter(Mode::Idle);
  if (session.state.replaying) refuse(Msg::HostReplaying);
  const std::shared_ptr<const impl::Build>& build = impl::HostAccess::buildOf(project);
  if (!build->ok) refuse(Msg::CallProjectBroken);
  refuseStandIns(*build);
  Understudy understudy(session, build);
  std::vector<Loss> losses;
  {
    const impl::Scoped busy(session.mode, Mode::Busy);
    Opened opened = readSave(understudy.session, writeSave(session));
    losses = understudy.take(opened);
    endLostCues(session, opened, understudy.session);
  }
  succeed(session, understudy.session);
  session.deliver();
  return losses;
}

std::vector<std::uint8_t> World::save() const {
  const Session& own = *session();
  own.enter(Mode::Notifying);
  if (own.state.replaying) refuse(Msg::HostReplaying);
  return writeSave(own);
}

std::vector<Loss> World::load(std::span<const std::uint8_t> bytes) {
  Session& own = *session();
  own.insistOn(Mode::Idle);
  Opened opened = readSave(own, bytes);
  std::vector<Loss> losses;
  if (opened.isExact()) {
    takeLog(own.model, opened, 0);
  } else {
    const impl::Scoped busy(own.mode, Mode::Busy);
    Understudy understudy(own, own.build);
    losses = understudy.take(opened);
    opened.saved = understudy.session.save();
  }
  own.restore(opened.saved);
  return losses;
}

std::vector<Loss> World::reload(const Project& project) {
  const std::shared_ptr<Session> own = session();
  return reloadWorld(*own, project);
}

}  // namespace gaslab::host
