#include "sim/space/grid.h"

#include <algorithm>

#include "core/random.h"

namespace gaslab::impl {

Grid::GridCell Grid::cellOf(Point point) {
  // Counting from the world's corner keeps the division from rounding toward zero.
  const auto along = [](Number at) {
    return static_cast<std::int32_t>((withinWorld(at) + kFurthest).millionths / kCellSize);
  };
  return {along(point.x), along(point.y)};
}

std::size_t Grid::bucketOf(GridCell cell) const {
  const std::uint64_t bits = static_cast<std::uint64_t>(cell.x) << 32 | static_cast<std::uint32_t>(cell.y);
  return static_cast<std::size_t>(scramble(bits)) & (heads_.size() - 1);
}

void Grid::link(std::uint32_t unit) {
  std::uint32_t& head = heads_[bucketOf(links_[unit].cell)];
  links_[unit].previous = kNoIndex;
  links_[unit].next = head;
  if (head != kNoIndex) links_[head].previous = unit;
  head = unit;
}

void Grid::unlink(std::uint32_t unit) {
  const Link& gone = links_[unit];
  (gone.previous == kNoIndex ? heads_[bucketOf(gone.cell)] : links_[gone.previous].next) = gone.next;
  if (gone.next != kNoIndex) links_[gone.next].previous = gone.previous;
}

void Grid::add(Point position) {
  links_.push_back({cellOf(position)});
  const auto count = static_cast<std::uint32_t>(links_.size());
  if (count <= heads_.size()) return link(count - 1);
  heads_.assign(std::bit_ceil(count), kNoIndex);
  for (std::uint32_t unit = 0; unit < count; ++unit) link(unit);
}

void Grid::move(UnitId unit, Point position) {
  const GridCell cell = cellOf(position);
  if (cell == links_[unit.index].cell) return;
  unlink(unit.index);
  links_[unit.index].cell = cell;
  link(unit.index);
}

bool Grid::gather(Point center, Number reach, std::vector<UnitId>& found) const {
  if (reach < kZero) return false;
  const GridCell low = cellOf(center - Point{reach, reach});
  const GridCell high = cellOf(center + Point{reach, reach});
  // Visiting a cell costs about as much as testing four units.
  if (std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1) * 4 >= static_cast<std::int64_t>(links_.size())) {
    for (std::size_t unit = 0; unit < links_.size(); ++unit) found.push_back(UnitId::at(unit));
    return true;
  }
  for (GridCell cell = low; cell.x <= high.x; ++cell.x) {
    for (cell.y = low.y; cell.y <= high.y; ++cell.y) {
      for (std::uint32_t unit = heads_[bucketOf(cell)]; unit != kNoIndex; unit = links_[unit].next) {
        if (links_[unit].cell == cell) found.push_back({unit});
      }
    }
  }
  std::ranges::sort(found);
  return false;
}

}  // namespace gaslab::impl
