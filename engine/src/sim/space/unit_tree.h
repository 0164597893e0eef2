#pragma once

#include <functional>
#include <span>
#include <vector>

#include "model/cell.h"

namespace gaslab::impl {

struct WorldState;

/// Finds the nearest of a team however far away it is, which a grid cannot do quickly: a k-d tree of the living. It is
/// built only once it is wanted often, and never changes a result.
class UnitTree {
 public:
  struct Query {
    Point from;
    TextId ownTeam;
    Team wanted = Team::Enemy;
    /// It falls as the search goes on.
    const Number& bound;
  };

  /// Says that a unit has come, gone, died, been revived or moved.
  void noteChange(UnitId unit) {
    if (!nodes_.empty() || requests_ > 0) addStray(unit);
  }
  /// Returns whether it is worth using.
  bool prepare(const WorldState& world);
  /// Offers at least the living units of the wanted team that are within the bound.
  void visitNear(const Query& query, const std::function<void(UnitId)>& offer) const;
  void clear();

 private:
  struct Entry {
    Point position;
    TextId team;
    UnitId unit;
  };
  /// Node i has the children 2i + 1 and 2i + 2, which each take half of its entries.
  struct Node {
    Point low, high;
    /// Nothing, if its units are of several.
    TextId team;
  };

  void addStray(UnitId unit);
  void build(std::size_t index, std::span<Entry> entries);
  void visit(std::size_t index, std::span<const Entry> entries, const Query& query,
             const std::function<void(UnitId)>& offer) const;

  std::vector<Entry> entries_;
  std::vector<Node> nodes_;
  /// Those that have changed since it was built.
  std::vector<UnitId> strays_;
  int requests_ = 0;
};

}  // namespace gaslab::impl
