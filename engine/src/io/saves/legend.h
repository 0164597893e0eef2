// What a save holds besides the state itself: enough of its project to be matched with another's.
#pragma once

#include "host/session.h"
#include "io/saves/outline.h"

namespace gaslab::impl::saves {

/// An entry under a scenario's `Units`. Its units have the first slots of a world, in written order.
struct Entrant {
  std::string name;
  std::uint32_t count = 1;

  GASLAB_STATE((name, count), ())
};

struct Legend {
  std::uint64_t fingerprint = 0;
  int tickRate = 0;
  bool hasClocks = false;
  /// That which the world began from.
  std::string scenario;
  std::vector<Entrant> entrants;
  std::vector<std::uint64_t> memories;
  std::uint32_t attributes = 0;
  /// Every attribute in order, the unit variables, and then all else that the save refers to, by its number here.
  std::vector<Part> parts;

  GASLAB_STATE((fingerprint, tickRate, hasClocks, scenario, entrants, memories, attributes, parts), ())
};

std::vector<Entrant> entrantsOf(const Model& model, Id<ScenarioDef> scenario);

/// What the files give a unit: by its preset, its entry in a scenario, and `EveryUnit`.
struct Kit {
  std::vector<std::string> sets;
  std::vector<TagId> tags;
  std::vector<AbilityId> abilities;
  std::vector<EffectId> effects, items;

  GASLAB_STATE((sets, tags, abilities, effects, items), ())
};

Kit kitOf(const Model& model, const Origin& origin);

/// What a unit still has just as the files wrote it, and so should have as changed files write it.
struct Heritage {
  /// Its number among the save's kits.
  std::uint32_t kit = 0;
  /// A flag for each attribute, and then for each unit variable.
  std::vector<std::uint8_t> isAsWritten;

  GASLAB_STATE((kit, isAsWritten), ())
};

/// A cue's parameter, with room for whichever type it has.
struct SavedParameter {
  std::string name;
  std::uint8_t type = 0;
  std::vector<Number> numbers;
  std::vector<std::string> texts;
  std::vector<std::uint64_t> ids;

  GASLAB_STATE((name, type, numbers, texts, ids), ())
};

struct SavedCue {
  std::uint32_t event = 0;
  Tick tick = 0;
  TextId name;
  std::uint64_t unit = 0, source = 0, serial = 0;
  std::vector<SavedParameter> parameters;

  GASLAB_STATE((event, tick, name, unit, source, serial, parameters), ())
};

/// What a save has besides the world's state and the host's.
struct Extras {
  /// Only format 1 and a log need it, so it is otherwise 0.
  std::uint64_t hash = 0;
  host::Start start;
  std::vector<Diagnostic> diagnostics;
  std::vector<SavedCue> cues;
  /// Empty unless the world keeps one.
  std::string log;
  std::vector<Kit> kits;
  /// By slot.
  std::vector<Heritage> heritages;

  GASLAB_STATE((hash, start, diagnostics, cues, log, since(2, kits), since(2, heritages)), ())
};

Extras extrasOf(const host::Session& session);
/// Its name must be one of the model's.
host::Cue cueOf(const Model& model, const SavedCue& saved);

const Outline& outlineOf(const host::Session& session);

inline void insist(bool holds) {
  if (!holds) host::refuse(Msg::HostSaveDamaged);
}

}  // namespace gaslab::impl::saves
