#pragma once

#include <vector>

#include "core/geometry.h"
#include "model/ids.h"

namespace gaslab::impl {

/// Finds the bodies near a place, by their slots: a hash of square cells, each a linked list.
class Grid {
 public:
  void reserve(std::uint32_t slots) { links_.reserve(slots); }
  void add(std::uint32_t slot, Point position);
  void move(std::uint32_t slot, Point position);
  void remove(std::uint32_t slot);

  /// Appends at least those within reach, in no order. Returns false instead if it is quicker to look at every one.
  bool gather(Point center, Number reach, std::vector<UnitId>& found) const;

 private:
  /// About the size of a typical skill's area, so that a search visits a handful of cells.
  static constexpr std::int64_t kCellSize = 8 * Number::kScale;

  struct GridCell {
    /// Below 0 for no cell.
    std::int32_t x = -1;
    std::int32_t y = 0;

    bool operator==(const GridCell&) const = default;
  };

  struct Link {
    GridCell cell;
    std::uint32_t previous = kNoIndex;
    std::uint32_t next = kNoIndex;

    bool isIn() const { return cell.x >= 0; }
  };

  static GridCell cellOf(Point point);
  std::size_t bucketOf(GridCell cell) const;
  void link(std::uint32_t slot);
  void unlink(std::uint32_t slot);

  std::vector<Link> links_;
  std::vector<std::uint32_t> heads_;
  std::uint32_t count_ = 0;
};

}  // namespace gaslab::impl
