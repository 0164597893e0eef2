// How the project that a world was saved under maps onto the one that it is loaded into.
#pragma once

#include "io/saves/legend.h"

namespace gaslab::impl::saves {

/// An id whose name has gone is read as this, plus its number in the legend. None outlasts a load.
inline constexpr std::uint32_t kFirstGone = 0xe0000000U;

inline bool isGone(std::uint32_t index) { return index >= kFirstGone && index != kNoIndex; }
template <class Subject>
bool isGone(Id<Subject> id) {
  return isGone(id.index);
}

/// Where the variables or snapshots of one owner have got to.
struct Relay {
  /// By earlier slot: the present one, or kNoIndex.
  std::vector<std::uint32_t> slots;
  /// The present slots that no earlier one leads to, in order.
  std::vector<std::uint32_t> blanks;
};

/// Pairs equal keys, in order.
Relay relayOf(const std::vector<std::uint64_t>& before, const std::vector<std::uint64_t>& after);

class Patch {
 public:
  /// Refuses a legend that makes no sense.
  Patch(const Model& model, const Outline& outline, Legend earlier);

  const Legend legend;
  const Outline& now;
  /// The scenario that the world began from, if it is still there.
  Id<ScenarioDef> scenario;
  /// How many units that has.
  std::uint32_t seats = 0;

  /// Whether the files are the same.
  bool isEmpty() const { return isEmpty_; }
  /// For a number of the legend's.
  std::uint32_t indexOf(std::size_t part) const { return indices_[part]; }
  /// A scenario's expressions name its units by their slots, so these move with its list.
  std::uint32_t slotOf(std::uint32_t earlier) const {
    return earlier < seated_.size() ? seated_[earlier]
                                    : earlier - static_cast<std::uint32_t>(seated_.size()) + firstFree_;
  }
  std::size_t earlierSeats() const { return seated_.size(); }

  // These take the ids of a world that has been read. For one that was not in the save, they find nothing changed.
  const Part& before(IdSpace space, std::uint32_t index) const;
  const Relay& relay(IdSpace space, std::uint32_t index) const;
  bool hasChanged(IdSpace space, std::uint32_t index, Trait trait) const;
  template <class Subject>
  const Part& before(Id<Subject> id) const {
    return before(spaceOf(id), id.index);
  }
  template <class Subject>
  const Relay& relay(Id<Subject> id) const {
    return relay(spaceOf(id), id.index);
  }
  template <class Subject>
  bool hasChanged(Id<Subject> id, Trait trait) const {
    return hasChanged(spaceOf(id), id.index, trait);
  }

 private:
  static std::uint64_t placeOf(IdSpace space, std::uint32_t index) {
    return std::uint64_t{static_cast<std::uint8_t>(space)} << 32 | index;
  }
  /// Past the legend's for one that it lacks.
  std::size_t numberOf(IdSpace space, std::uint32_t index) const;
  void match(std::size_t number, std::uint32_t index);
  void matchBy(std::uint64_t Part::* name);
  void seat(const Model& model);

  bool isEmpty_ = false;
  /// By number in the legend.
  std::vector<std::uint32_t> indices_;
  std::vector<Relay> relays_;
  std::map<std::uint64_t, std::size_t> numbers_;
  /// By earlier slot, for the scenario's units; and where the slots of all others begin.
  std::vector<std::uint32_t> seated_;
  std::uint32_t firstFree_ = 0;
};

}  // namespace gaslab::impl::saves
