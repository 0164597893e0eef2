// What a world's state depends on in its project, under names that outlast edits. A save holds those parts of its
// project's outline that it refers to, which is all that a load knows of the files that it was made with.
#pragma once

#include <string>
#include <vector>

#include "sim/state/visitor.h"

namespace gaslab::impl::saves {

/// A variable or a snapshot.
struct Slot {
  /// Empty for a snapshot, and for the engine's own variables.
  std::string name;
  std::uint64_t key = 0;
  ValueType type = ValueType::Unknown;
  /// The `markOf` its starting value, if that is a constant; else 0.
  std::uint64_t start = 0;

  GASLAB_STATE((name, key, type, start), ())
};

/// Places in a Part's `traits`. Each is a hash of something that a running thing cannot simply follow.
enum class Trait : std::uint8_t {
  /// An ability's kind of cast and its clips; a projectile's kind of flight; a scenario's commands; an effect's having
  /// a shield.
  Form,
  /// The effect of an ability's `WhileOwned`, of an area, or of an effect's aura.
  Holding,
  /// The shape of an ability's `MainActions`; how an effect changes the levels of abilities.
  Work,
  Charges,
};

/// Whatever an id stands for.
struct Part {
  IdSpace space = IdSpace::Text;
  /// For people. An instruction or a scope has that of its definition.
  std::string name;
  /// It is the same part as one of other files with this key; or failing that, as one at this place. The two differ for
  /// what has no name, such as a trigger, which is known by its looks or by its position.
  std::uint64_t key = 0;
  std::uint64_t place = 0;
  std::vector<std::uint64_t> traits;
  std::vector<Slot> slots;
  /// For an effect: the keys of the abilities that it grants.
  std::vector<std::uint64_t> grants;

  GASLAB_STATE((space, name, key, place, traits, slots, grants), ())
};

struct Outline {
  explicit Outline(const Model& model);

  /// Of all its files, the prelude and the libraries among them.
  std::uint64_t fingerprint = 0;
  /// By space and index. Texts and tags, which are just their names, have none. A hole's key is 0.
  std::array<std::vector<Part>, kIdSpaces> parts;
  /// A key for each of the model's memories.
  std::vector<std::uint64_t> memories;

  const std::vector<Part>& operator[](IdSpace space) const { return parts[static_cast<std::size_t>(space)]; }
};

/// Stands for a number, a condition or a point.
std::uint64_t markOf(Cell value);
/// Whatever their encoding and line ends.
std::uint64_t fingerprintOf(const Model& model, std::size_t firstFile);

}  // namespace gaslab::impl::saves
