#pragma once

#include <vector>

#include "core/geometry.h"
#include "model/ids.h"

namespace gaslab::impl {

/// Finds the units near a place: a hash of square cells, each a linked list.
class Grid {
 public:
  /// Units must be added in order.
  void add(Point position);
  void move(UnitId unit, Point position);

  /// Appends, in unit order, at least the units within reach. Returns true if that was simply all of them.
  bool gather(Point center, Number reach, std::vector<UnitId>& found) const;

 private:
  /// About the size of a typical skill's area, so that a search visits a handful of cells.
  static constexpr std::int64_t kCellSize = 8 * Number::kScale;

  struct GridCell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const GridCell&) const = default;
  };

  struct Link {
    GridCell cell;
    std::uint32_t previous = kNoIndex;
    std::uint32_t next = kNoIndex;
  };

  static GridCell cellOf(Point point);
  std::size_t bucketOf(GridCell cell) const;
  void link(std::uint32_t unit);
  void unlink(std::uint32_t unit);

  std::vector<Link> links_;
  std::vector<std::uint32_t> heads_;
};

}  // namespace gaslab::impl
