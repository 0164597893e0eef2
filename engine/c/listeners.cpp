// A world's listeners: those that queue its news, and those that call the game's hooks.
#include "callback.h"
#include "inputs.h"
#include "results.h"

using namespace gaslab;
using namespace gaslab::c;

namespace gaslab::c {
namespace {

void addNewsListeners(OwnedWorld& owned, host::Listeners& listeners) {
  if (owned.wanted & GASLAB_NEWS_EVENT) {
    listeners.onEvent = [&owned](const host::Event& event) {
      owned.news.push_back({{.kind = GASLAB_NEWS_EVENT, .event = Lender(*owned.context).of(event)}});
    };
  }
  if (owned.wanted & GASLAB_NEWS_CUE) {
    listeners.onCue = [&owned](host::Cue cue) {
      host::Values parameters = std::exchange(cue.parameters, {});
      owned.news.push_back({{.kind = GASLAB_NEWS_CUE, .cue = Lender(*owned.context).of(cue)}, std::move(parameters)});
    };
  }
  if (owned.wanted & GASLAB_NEWS_TAG) {
    listeners.onTag = [&owned](const host::TagChange& change) {
      owned.news.push_back({{.kind = GASLAB_NEWS_TAG, .tag = Lender(*owned.context).of(change)}});
    };
  }
  if (owned.wanted & GASLAB_NEWS_ATTRIBUTE) {
    listeners.onAttribute = [&owned](const host::AttributeChange& change) {
      owned.news.push_back({{.kind = GASLAB_NEWS_ATTRIBUTE, .attribute = Lender(*owned.context).of(change)}});
    };
  }
}

template <class Hook, class Pending, class... Answers>
void callHook(const OwnedWorld& owned, Hook* hook, const Pending& pending, Answers*... answers) {
  const auto given = Lender(*owned.context).of(pending);
  callGame(*owned.context, hook, owned.context, owned.handle, &given, answers..., owned.hooks.userData);
}

void addHooks(const OwnedWorld& owned, host::Listeners& listeners) {
  if (owned.hooks.adjustBase) {
    listeners.adjustBase = [&owned](const host::PendingChange& change) {
      Number base = change.to;
      callHook(owned, owned.hooks.adjustBase, change, &base.millionths);
      return base;
    };
  }
  if (owned.hooks.adjustMove) {
    listeners.adjustMove = [&owned](const host::PendingMove& move) {
      bool blocked = false;
      gaslab_Obstacle obstacle{.at = Lender::of(move.from)};
      callHook(owned, owned.hooks.adjustMove, move, &blocked, &obstacle);
      return blocked ? std::optional(host::Obstacle{from(obstacle.at), obstacle.slides}) : std::nullopt;
    };
  }
  if (owned.hooks.blockFlight) {
    listeners.blockFlight = [&owned](const host::PendingFlight& flight) {
      bool blocked = false;
      gaslab_Point at = Lender::of(flight.from);
      callHook(owned, owned.hooks.blockFlight, flight, &blocked, &at);
      return from(blocked ? &at : nullptr);
    };
  }
}

}  // namespace

void OwnedWorld::listen() {
  host::Listeners listeners;
  addNewsListeners(*this, listeners);
  addHooks(*this, listeners);
  world->listen(std::move(listeners));
}

}  // namespace gaslab::c

gaslab_Status gaslab_listen(gaslab_Context* context, gaslab_World world, gaslab_NewsKinds kinds) {
  return manage(context, [&] {
    OwnedWorld& owned = context->worlds[world];
    if (kinds & ~GASLAB_NEWS_ALL) throw UsageError("Those are not all kinds of news.");
    owned.wanted = kinds;
    owned.listen();
  });
}

gaslab_Status gaslab_poll(gaslab_Context* context, gaslab_World world, gaslab_News* news) {
  const std::source_location function = std::source_location::current();
  return manage(context, [&] {
    auto& queue = context->worlds[world].news;
    needed(news, "the news") = {};
    if (queue.empty()) return;
    const auto& [oldest, parameters] = queue.front();
    Lender lender(*context);
    *news = oldest;
    news->cue.parameters = lender.lend(parameters);
    news->cue.parameterCount = parameters.size();
    lender.handOver(function);
    queue.pop_front();
  });
}

gaslab_Status gaslab_lastingCues(gaslab_Context* context, gaslab_World world, gaslab_Cue* buffer, size_t capacity,
                                 size_t* count) {
  const Buffer out(buffer, capacity, count);
  return manage(context, [&] { out.fill(*context, context->worlds[world].world->lastingCues()); });
}

gaslab_Status gaslab_setHooks(gaslab_Context* context, gaslab_World world, const gaslab_Hooks* hooks) {
  return manage(context, [&] {
    OwnedWorld& owned = context->worlds[world];
    owned.hooks = hooks ? *hooks : gaslab_Hooks{};
    owned.listen();
  });
}
