#include "lab/network/screen.h"

#include "lab/explain/arena_parts.h"
#include "lab/live_trace.h"

namespace gaslab::impl {

void Screen::read(const Sim& sim) {
  const Trace& trace = *sim.trace;
  for (; read_ < trace.records.size(); ++read_) {
    const TraceRecord& record = trace.records[read_];
    if (record.kind == EventKind::CueStart) playing_.insert({read_});
    if (record.kind == EventKind::CueEnd) playing_.erase(record.of);
    mayCuesDiffer_ = mayCuesDiffer_ || isBetween(record.kind, EventKind::CueStart, EventKind::CueEnd);
    std::optional<ArenaFlash> flash = flashOf(sim.model, trace, {read_});
    if (!flash) continue;
    const Likeness likeness{flash->kind, flash->unit, flash->text};
    ++guessed_[likeness];
    if (--struck_[likeness] < 0) waiting_.push_back(std::move(*flash));
  }
}

void Screen::show(const Sim& sim, Tick now, Tick lead) {
  if (!sim.trace) return;
  read(sim);
  if (std::exchange(skipsNext_, false)) waiting_.clear();
  for (ArenaFlash& flash : waiting_) {
    flash.tick = now;
    // Painters tell flashes apart by this, and the trace uses its ids again.
    flash.event = shown_.empty() ? 0 : shown_.back().event + 1;
    shown_.push_back(std::move(flash));
  }
  waiting_.clear();
  struck_.clear();
  if (std::exchange(mayCuesDiffer_, false)) showCues(sim, now, lead);
}

void Screen::showCues(const Sim& sim, Tick now, Tick lead) {
  std::vector<std::size_t> ended = std::exchange(open_, {});
  for (const EventRef start : playing_) {
    if (open_.size() == kMostFlashes) break;
    ArenaFlash flash = lastingFlashOf(sim.model, *sim.trace, start);
    flash.tick -= lead;
    const auto same = std::ranges::find_if(ended, [&](std::size_t span) {
      return spans_[span].flash.unit == flash.unit && spans_[span].flash.text == flash.text;
    });
    open_.push_back(same == ended.end() ? spans_.size() : *same);
    if (same == ended.end())
      spans_.push_back({std::move(flash), now});
    else
      ended.erase(same);
  }
  for (const std::size_t span : ended) spans_[span].to = now;
}

void Screen::rewind() {
  read_ = confirmed_;
  playing_ = playingConfirmed_;
  struck_ = std::exchange(guessed_, {});
  mayCuesDiffer_ = true;
}

void Screen::confirm(const Sim& sim) {
  if (!sim.trace) return;
  read(sim);
  confirmed_ = read_;
  playingConfirmed_ = playing_;
  guessed_.clear();
}

void Screen::startAfresh(Sim& sim) {
  retellAfresh(sim, {playing_.begin(), playing_.end()});
  *this = {};
  confirm(sim);
  // What is guessed next was shown before.
  skipsNext_ = true;
}

std::vector<ArenaFlash> Screen::flashesAt(Tick now, TickRate rate) const {
  std::vector<ArenaFlash> flashes;
  for (const Span& span : spans_) {
    if (span.from <= now && now < span.to) flashes.push_back(span.flash);
  }
  const auto last = std::ranges::upper_bound(shown_, now, {}, &ArenaFlash::tick);
  const auto first = std::ranges::upper_bound(shown_, now - rate.perSecond, {}, &ArenaFlash::tick);
  flashes.insert(flashes.end(), last - std::min<std::ptrdiff_t>(last - first, kMostFlashes), last);
  return flashes;
}

}  // namespace gaslab::impl
