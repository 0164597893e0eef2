#include "lab/explain/lane_draft.h"

#include <algorithm>

#include "core/vectors.h"

namespace gaslab::impl {
namespace {

std::size_t bandOf(BarKind kind) {
  switch (kind) {
    case BarKind::Action: return 1;
    case BarKind::Clip:
    case BarKind::Wall: return 2;
    case BarKind::Cooldown: return 3;
    case BarKind::Charges: return 4;
    default: return 0;
  }
}

std::size_t bandOf(MarkKind kind) { return kind == MarkKind::Action ? bandOf(BarKind::Action) : 0; }

}  // namespace

LaneDraft::BarIndex LaneDraft::place(BarKind kind, Tick from, Tick to, EventId event, int count) {
  data.bars.push_back({.from = from, .to = to, .kind = kind, .event = event, .count = count});
  return data.bars.size() - 1;
}

LaneDraft::BarIndex LaneDraft::open(BarKind kind, Tick tick, EventId event, int count, std::string_view label) {
  const BarIndex index = place(kind, tick, kNever, event, count);
  Bar& bar = data.bars[index];
  Band& band = bands_[bandOf(kind)];
  bar.row = band.freed.empty() ? band.claimed++ : band.freed.top();
  if (!band.freed.empty()) band.freed.pop();
  if (label.empty()) return index;

  auto known = labels_.find(label);
  if (known == labels_.end()) {
    known = labels_.emplace(label, static_cast<std::int32_t>(data.labels.size())).first;
    data.labels.emplace_back(label);
  }
  bar.label = known->second;
  return index;
}

void LaneDraft::close(BarIndex bar, Tick tick) {
  data.bars[bar].to = tick;
  bands_[bandOf(data.bars[bar].kind)].freed.push(data.bars[bar].row);
}

LaneDraft::BarIndex LaneDraft::cut(BarIndex bar, Tick tick, BarKind kind, EventId event, int count) {
  const Bar next{tick, kNever, data.bars[bar].row, kind, event, count};
  if (data.bars[bar].from == tick) {
    data.bars[bar] = next;
    return bar;
  }
  data.bars[bar].to = tick;
  data.bars.push_back(next);
  return data.bars.size() - 1;
}

void LaneDraft::mark(MarkKind kind, Tick tick, EventId event, int row) {
  data.marks.push_back({tick, row, kind, event});
}

int LaneDraft::finish(Tick end) {
  // The first band is there even if it is empty, as the lane's own row.
  std::array<int, kBands> depths{1};
  const auto deepen = [&](const auto& item) {
    depths[bandOf(item.kind)] = std::max(depths[bandOf(item.kind)], item.row + 1);
  };
  std::ranges::for_each(data.bars, deepen);
  std::ranges::for_each(data.marks, deepen);
  std::array<int, kBands + 1> tops{};
  for (std::size_t band = 0; band < kBands; ++band) tops[band + 1] = tops[band] + depths[band];

  for (Bar& bar : data.bars) {
    bar.row += tops[bandOf(bar.kind)];
    bar.to = std::max(bar.from, std::min(bar.to, end));
  }
  for (Mark& each : data.marks) each.row += tops[bandOf(each.kind)];
  if (!std::ranges::is_sorted(data.bars, {}, &Bar::from)) sortBy(data.bars, &Bar::from);
  return tops.back();
}

}  // namespace gaslab::impl
