// What a study varies, and the fights that it plays. Each is run as a Batch.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/editor.h"
#include "gaslab/run.h"

namespace gaslab {

enum class KnobKind : std::uint8_t { Level, UnitLevel, Attribute, Written, Distance };
GASLAB_WORDS(KnobKind, "level", "unitLevel", "attribute", "written", "distance")

/// A number that an Override can name. With `*` after a knob's name or its list's, an Override is a factor.
struct Knob {
  std::string name;
  KnobKind kind = KnobKind::Written;
  /// The unit, the definition or the table that it belongs to.
  std::string owner;
  Number value;
  /// Where it stands, if it is written.
  std::optional<Place> place;
  /// It is written as one, or is an attribute that is a share.
  bool isPercentage = false;
  /// The name of its list by level or its table's column, if it is in one.
  std::string list;
  /// Which level it is for, if that goes by level.
  std::optional<Number> level;

  GASLAB_FIELDS(name, kind, owner, value, place, isPercentage, list, level)
};

/// The written numbers of a preset, of all that it names, and so on. Throws UsageError if there is no such preset.
std::vector<Knob> numbersOfKit(const Project& project, std::string_view preset);

/// What makes the options' overrides the text's own, in order. Throws UsageError for one that is written nowhere.
std::vector<TextEdit> editsFor(const Project& project, const RunOptions& options);
/// The files that those edits change, each with the encoding and the line ends that it had.
std::vector<SourceFile> filesWith(const Project& project, const RunOptions& options);

/// A number of a kit, or a whole list by level, to be tried 10% lower and 10% higher.
struct Lever {
  /// That of a knob or a list.
  std::string name;
  std::string owner;
  /// Its numbers: `50%` or `80/120/160`.
  std::string text;
  /// Of the first of them.
  Place place;
  /// A count has no tenths, and a chance of 100% cannot rise.
  bool canFall = false;
  bool canRise = false;

  GASLAB_FIELDS(name, owner, text, place, canFall, canRise)
};

/// `kit` is a unit of the options' scenario or a preset; by default, the first unit. A 0 is left out.
std::vector<Lever> leversOf(const Project& project, const RunOptions& options, std::string_view kit);

struct MatchupCell {
  int row = 0;
  int column = 0;
  /// To run. Two cells may share one, each from its own side.
  std::string scenario;
  /// The measures of how often the row wins, and how often the column does.
  std::string wins;
  std::string losses;
  /// That of how much more of its health the row has left.
  std::string lead;

  GASLAB_FIELDS(row, column, scenario, wins, losses, lead)
};

struct Matchups {
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  /// No preset meets itself, unless it is the one that tries the items.
  std::vector<MatchupCell> cells;
  /// Every effect that some `Items` names.
  std::vector<std::string> items;

  GASLAB_FIELDS(rows, columns, cells, items)
};

struct MatchupOptions {
  /// By default, all that nothing summons.
  std::vector<std::string> presets;
  /// If there is one, the rows are this preset: as it is, and with each item.
  std::string wearer;
  /// By default, those that it does not wear already.
  std::vector<std::string> items;
  /// Whether it also tries each pair of them.
  bool pairs = false;
};

/// A fight's name, such as `Mage+Staff vs Ogre`, will do wherever a scenario's does.
Matchups matchupsOf(const Project& project, const MatchupOptions& options = {});

}  // namespace gaslab
