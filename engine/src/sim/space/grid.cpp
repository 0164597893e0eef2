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

void Grid::link(std::uint32_t slot) {
  std::uint32_t& head = heads_[bucketOf(links_[slot].cell)];
  links_[slot].previous = kNoIndex;
  links_[slot].next = head;
  if (head != kNoIndex) links_[head].previous = slot;
  head = slot;
}

void Grid::unlink(std::uint32_t slot) {
  const Link& gone = links_[slot];
  (gone.previous == kNoIndex ? heads_[bucketOf(gone.cell)] : links_[gone.previous].next) = gone.next;
  if (gone.next != kNoIndex) links_[gone.next].previous = gone.previous;
}

void Grid::add(std::uint32_t slot, Point position) {
  if (slot >= links_.size()) links_.resize(slot + 1);
  GASLAB_ASSERT(!links_[slot].isIn());
  links_[slot] = {cellOf(position)};
  if (++count_ <= heads_.size()) return link(slot);
  heads_.assign(std::bit_ceil(count_), kNoIndex);
  for (std::uint32_t each = 0; each < links_.size(); ++each) {
    if (links_[each].isIn()) link(each);
  }
}

void Grid::remove(std::uint32_t slot) {
  GASLAB_ASSERT(links_[slot].isIn());
  unlink(slot);
  links_[slot] = {};
  --count_;
}

void Grid::move(std::uint32_t slot, Point position) {
  GASLAB_ASSERT(links_[slot].isIn());
  const GridCell cell = cellOf(position);
  if (cell == links_[slot].cell) return;
  unlink(slot);
  links_[slot].cell = cell;
  link(slot);
}

bool Grid::gather(Point center, Number reach, std::vector<UnitId>& found) const {
  if (reach < kZero) return true;
  const GridCell low = cellOf(center - Point{reach, reach});
  const GridCell high = cellOf(center + Point{reach, reach});
  // Visiting a cell costs about as much as testing four units.
  if (std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1) * 4 >= count_) return false;
  for (GridCell cell = low; cell.x <= high.x; ++cell.x) {
    for (cell.y = low.y; cell.y <= high.y; ++cell.y) {
      for (std::uint32_t slot = heads_[bucketOf(cell)]; slot != kNoIndex; slot = links_[slot].next) {
        if (links_[slot].cell == cell) found.push_back({slot});
      }
    }
  }
  return true;
}

}  // namespace gaslab::impl
