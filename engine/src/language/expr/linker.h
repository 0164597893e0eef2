#pragma once

#include <optional>

#include "core/message.h"
#include "model/model.h"

namespace gaslab::impl {

struct Notes;
struct LoopSetting;

/// Where an expression stands, which decides what its names mean.
struct Setting {
  ScopeId scope;
  AbilityId ability;
  /// The attribute set that it is written in.
  SetId set;
  /// The effect that keeps its snapshots.
  EffectId effect;
  /// It may read what is counted for people alone.
  bool observes = false;
  /// It is a table entry or a calculation that is checked by itself, and may be used anywhere.
  bool isTrial = false;
  /// The `ForEach` that says what `$IT` is.
  std::shared_ptr<const LoopSetting> loop;
};

struct LoopSetting {
  Syntax items;
  Setting around;
};

/// What compiling an expression needs from its surroundings. As it is, it changes nothing, and keeps the first error.
class Linker {
 public:
  explicit Linker(const Model& project) : model(project) {}
  Linker(const Linker&) = delete;
  Linker& operator=(const Linker&) = delete;
  virtual ~Linker() = default;

  const Model& model;
  std::optional<Message> firstError;
  Notes* notes = nullptr;

  virtual void error(Source /*source*/, Message message) {
    if (!firstError) firstError = std::move(message);
  }
  /// Whether an error is still worth the search for a suggestion.
  virtual bool wantsErrors() const { return !firstError; }
  /// A text or a tag that the project never mentions equals nothing that it does.
  virtual TextId text(std::string_view value) {
    const TextId known = model.findText(value);
    return known ? known : TextId{kNoIndex - 1};
  }
  virtual TagId tag(std::string_view name, Source /*source*/, TagUse /*use*/) { return model.findTag(name); }
  /// Returns its number among the effect's snapshots.
  virtual std::uint32_t snapshot(EffectId /*effect*/, Expr&& /*argument*/) { return 0; }
  virtual void needs(Tally /*tally*/) {}
  virtual void remember(MemoryDef&& /*memory*/) {}
  virtual void levels(Source /*list*/, std::size_t /*count*/) {}
};

std::string nameOf(ValueType type);
std::string nameOf(DefKind kind);
/// The section, or ability's field, that defines things of a kind.
std::string_view sectionOf(DefKind kind);
/// Why a name was not found, with a suggestion.
Message whyUnknown(const Model& model, DefKind kind, std::string_view name, const Lookup& lookup, AbilityId within);
Message whyUnknownAttribute(const Model& model, std::string_view name, const Lookup& lookup);

}  // namespace gaslab::impl
