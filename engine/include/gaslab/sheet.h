// Cards and hero sheets: a kit's words with their numbers worked out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gaslab/project.h"

namespace gaslab {

/// A stretch of a description.
struct CardPhrase {
  /// For an expression, all of its levels at once: `60`, `80/120/160`, or the first and last with an en dash between.
  std::string text;
  /// An expression's value at each of the card's levels. Empty for plain words.
  std::vector<std::string> byLevel;

  GASLAB_FIELDS(text, byLevel)
};

struct CardFigure {
  /// Rounded for reading, with its unit. A dash if it cannot be had, and one of the card's notes then says why.
  std::string text;
  std::optional<Number> value;

  GASLAB_FIELDS(text, value)
};

struct CardRow {
  /// Its code says what it is: `CardCooldown`, `CardDamage`, `CardDps` and so on.
  Message label;
  std::vector<CardFigure> byLevel;

  GASLAB_FIELDS(label, byLevel)
};

/// An ability, an effect or a preset, at each level.
struct Card {
  std::string name;
  Look look;
  /// What sort of thing it is, such as a passive.
  std::string sort;
  /// The preset whose numbers these are; empty for a plain unit.
  std::string preset;
  /// All that have it.
  std::vector<std::string> presets;
  std::vector<Number> levels;
  std::vector<CardPhrase> description;
  std::vector<CardRow> rows;
  std::vector<Message> notes;
  /// How its damage was measured, if it has any.
  std::string method;

  GASLAB_FIELDS(name, look, sort, preset, presets, levels, description, rows, notes, method)
};

struct CardOptions {
  /// By default, and if this one does not have it, the first that does.
  std::string preset;
  /// To show beside the kit's own levels.
  std::optional<Number> level;
};

/// `kind` is Ability, Effect or Preset. Throws UsageError if there is no such thing, or the project has errors.
Card cardOf(const Project& project, DefinitionKind kind, std::string_view name, const CardOptions& options = {});

enum class SheetFormat : std::uint8_t { Markdown, Html, Csv };
GASLAB_WORDS(SheetFormat, "md", "html", "csv")

struct SheetOptions {
  SheetFormat format = SheetFormat::Markdown;
  /// By default, every level of each kit.
  std::optional<Number> level;
  /// The document's heading.
  std::string title;
};

/// A document with each preset's stats and cards, and the cards that no preset has. Throws UsageError if the project
/// has errors.
std::string writeSheets(const Project& project, const SheetOptions& options = {});

std::string toJson(const Card& card);

}  // namespace gaslab
