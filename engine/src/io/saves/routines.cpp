#include "io/saves/routines.h"

namespace gaslab::impl::saves {
namespace {

/// Visits an instruction's own fields of one type, each with its value.
template <class Value, class Visit>
void forEachArgument(const Instruction& instruction, FieldType type, Visit visit) {
  for (const Field& field : instruction.spec->fields.fields) {
    const bool isPlain = !field.makeRoom || type == FieldType::Tag;
    if (field.type == type && isPlain) visit(field, static_cast<const Value*>(field.in(instruction.arguments.get())));
  }
}

/// What `$IT` is inside it.
std::uint64_t itemsIn(const Instruction& instruction) {
  std::uint64_t type = 0;
  forEachArgument<Expr>(instruction, FieldType::Expression, [&](const Field& field, const Expr* expr) {
    if (field.expects == Expects::Items) type = static_cast<std::uint64_t>(expr->type);
  });
  return type;
}

}  // namespace

std::vector<Path> pathsAmong(const Path& parent, const std::vector<std::uint64_t>& looks) {
  std::map<std::uint64_t, std::uint64_t> twins;
  std::map<std::uint64_t, std::uint64_t> met;
  for (const std::uint64_t look : looks) ++twins[look];
  std::vector<Path> paths;
  paths.reserve(looks.size());
  for (const std::uint64_t look : looks) {
    paths.push_back({parent.name, mixed(parent.key, look, met[look]++, twins[look]),
                     mixed(parent.place, paths.size(), looks.size())});
  }
  return paths;
}

std::uint64_t markOf(const Model& model, const TagList& tags) {
  std::uint64_t sum = 0;
  for (const TagId tag : tags) sum += model.keyOf(tag);
  return sum;
}

Routines::Routines(const Model& model, std::vector<Part>& parts)
    : model_(model), parts_(parts), lastOf_(model.code.size()) {
  parts_.resize(model.code.size());
  std::vector<InstructionId> way;
  model.forEachId<Instruction>([&](InstructionId id) {
    InstructionId at = id;
    for (way.clear(); !lastOf_[at.index] && model[at].next.at; at = model[at].next.at) way.push_back(at);
    if (!lastOf_[at.index]) lastOf_[at.index] = at;
    for (const InstructionId each : way) lastOf_[each.index] = lastOf_[at.index];
    members_[lastOf_[id.index]].push_back(id);
  });
}

std::span<const InstructionId> Routines::membersOf(Routine routine) const {
  return routine.given() ? members_.at(lastOf_[routine.start.index]) : std::span<const InstructionId>();
}

/// All that a waiting sequence relies on: what comes after what, what its loops go through, and what it listens for.
std::uint64_t Routines::shapeOf(std::span<const InstructionId> members) const {
  const auto placeOf = [&](Cursor to) {
    return mixed(std::ranges::lower_bound(members, to.at) - members.begin(), static_cast<int>(to.stage));
  };
  Hasher shape;
  for (const InstructionId id : members) {
    const Instruction& each = model_[id];
    // A game's action is the same step as its stand-in.
    const bool isCall = each.spec->extension || each.spec == &model_.registry->projectAction;
    shape.add(isCall ? std::string_view() : each.spec->name(), placeOf(each.next), placeOf(each.loopBody),
              itemsIn(each));
    forEachArgument<TagList>(each, FieldType::Tag, [&](const Field& field, const TagList* tags) {
      if (field.isList && each.spec->waits) shape.add(markOf(model_, *tags));
    });
  }
  return shape.value();
}

std::uint64_t Routines::name(Routine routine, const Path& path) {
  const std::span<const InstructionId> members = membersOf(routine);
  const std::uint64_t shape = shapeOf(members);
  // A scenario's commands may share one.
  if (members.empty() || parts_[routine.start.index].key != 0) return shape;
  for (std::size_t i = 0; i < members.size(); ++i)
    parts_[members[i].index] = (path / mixed(shape, i)).part(IdSpace::Instruction);
  nameInner(members, path);
  return shape;
}

void Routines::nameInner(std::span<const InstructionId> members, const Path& path) {
  std::vector<Routine> inner;
  std::vector<std::uint64_t> looks;
  std::uint64_t loops = 0;
  for (const InstructionId id : members) {
    if (const std::uint64_t items = itemsIn(model_[id]); items != 0) loops = mixed(loops, items);
    forEachArgument<Routine>(model_[id], FieldType::Routine, [&](const Field& field, const Routine* routine) {
      if (!routine->given()) return;
      inner.push_back(*routine);
      looks.push_back(mixed(model_[id].spec->name(), field.name));
    });
  }
  // They may read the `$IT` of a loop around them.
  const std::vector<Path> paths = pathsAmong(path / loops, looks);
  for (std::size_t i = 0; i < inner.size(); ++i) name(inner[i], paths[i] / looks[i]);
}

std::uint64_t Routines::referencesIn(Routine routine) const {
  Hasher names;
  for (const InstructionId id : membersOf(routine)) {
    forEachArgument<Reference>(model_[id], FieldType::Reference, [&](const Field& field, const Reference* named) {
      if (named->index != kNoIndex) names.add(std::string_view(model_.at(field.kind, named->index)->name));
    });
  }
  return names.value();
}

}  // namespace gaslab::impl::saves
