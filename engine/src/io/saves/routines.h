// Names for the instructions of a model, which hold for as long as the list of actions that each is in keeps its shape.
#pragma once

#include "core/hash.h"
#include "io/saves/outline.h"

namespace gaslab::impl::saves {

template <class... Items>
std::uint64_t mixed(const Items&... items) {
  Hasher hasher;
  hasher.add(items...);
  return hasher.value();
}

/// As a Part has it.
struct Path {
  std::string_view name;
  std::uint64_t key = 0;
  std::uint64_t place = 0;

  template <class Step>
  Path operator/(const Step& step) const {
    return {name, mixed(key, step), mixed(place, step)};
  }
  Part part(IdSpace space) const { return {space, std::string(name), key, place}; }
};

/// For nameless siblings that look so. One keeps its key when others come and go, and its place when its looks change.
std::vector<Path> pathsAmong(const Path& parent, const std::vector<std::uint64_t>& looks);

std::uint64_t markOf(const Model& model, const TagList& tags);

class Routines {
 public:
  /// It fills in `parts`, by instruction.
  Routines(const Model& model, std::vector<Part>& parts);

  /// Names its instructions, and those of the routines inside them. Returns a hash of its shape.
  std::uint64_t name(Routine routine, const Path& path);
  /// A hash of the definitions that its instructions name.
  std::uint64_t referencesIn(Routine routine) const;

 private:
  std::span<const InstructionId> membersOf(Routine routine) const;
  std::uint64_t shapeOf(std::span<const InstructionId> members) const;
  void nameInner(std::span<const InstructionId> members, const Path& path);

  const Model& model_;
  std::vector<Part>& parts_;
  /// Every instruction leads on to the last of its routine, by which these two know that.
  std::vector<InstructionId> lastOf_;
  std::map<InstructionId, std::vector<InstructionId>> members_;
};

}  // namespace gaslab::impl::saves
