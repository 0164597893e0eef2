#include "language/check/holder_roles.h"

namespace gaslab::impl {
namespace {

/// Past these, a number is not followed, so that a load's time stays in step with its size.
constexpr int kMostHandOvers = 16;
constexpr std::size_t kMostRoles = 16;

}  // namespace

HolderRoles::HolderRoles(AllFacts facts) {
  for (const Facts& file : facts) {
    for (const auto& [holder, source, role] : file.reads) {
      std::set<Role>& roles = reads_[holder][source];
      if (role.isKnown()) roles.insert(role);
    }
  }
}

std::span<const Role> HolderRoles::of(Holder holder, int depth) {
  if (depth > kMostHandOvers) return {};
  // It is empty meanwhile, which ends a circle.
  const auto [entry, isNew] = found_.try_emplace(holder);
  if (isNew) std::ranges::copy(gather(holder, depth), std::back_inserter(entry->second));
  return entry->second;
}

std::set<Role> HolderRoles::gather(Holder holder, int depth) {
  std::set<Role> all;
  for (const auto& [place, roles] : reads_[holder]) {
    if (roles.empty()) return {};
    for (const Role& role : roles) {
      const std::span<const Role> further = role.into ? of(role.into, depth + 1) : std::span(&role, 1);
      all.insert(further.begin(), further.end());
      if (further.empty() || all.size() > kMostRoles) return {};
    }
  }
  return all;
}

}  // namespace gaslab::impl
