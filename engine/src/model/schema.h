// Each field is declared once, here in form and beside its definition or action in fact. Loading, error messages and
// the reference all come from that declaration.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/parts.h"

namespace gaslab::impl {

struct Record;

/// What one value of a field is. It follows from the C++ type of the member that receives it.
enum class FieldType : std::uint8_t {
  Flag,
  Text,
  Integer,
  Choice,
  Expression,
  Key,
  Tag,
  TagQuery,
  Attribute,
  AttributeSet,
  UnitVariable,
  Reference,
  Record,
  Routine,
  Block,
  LoopBlock,
  Variable,
  Label,
  JumpTarget,
  DamageEntry,
  InlineScript,
  ScriptFile,
  /// An Entry: `key` and `value` say what of.
  Entry,
  /// Loaded by the definition that has it; `form` describes it.
  Special,
};

/// What a field does with its tags, for the warnings.
enum class TagUse : std::uint8_t { TestsUnit, TestsLabels, Grants, Labels, Listens, Rule };

/// How a field uses the definition or attribute that it names, for the checks that need the whole project.
enum class RefUse : std::uint8_t { Plain, Holds, Grants, Summons, ChangesBase };

/// What kind of number a field takes, which is how a number that was meant as another kind is caught.
enum class Quantity : std::uint8_t {
  Unknown,
  /// These five are never negative.
  Time,
  Length,
  /// What a blow is changed to.
  Blow,
  Count,
  /// Damage, healing or a shield.
  Health,
  /// A change to a time.
  Shift,
  Chance,
  Coordinate,
  /// The rest are for an attribute. This one is whichever its modifier's `Operation` makes it.
  Magnitude,
  Start,
  Cost,
  Add,
  Bonus,
  Factor,
  Override,
};

struct Field {
  std::string_view name;
  std::vector<std::string_view> aliases;
  std::string_view help;
  /// As YAML; it is loaded like anything written.
  std::string_view fallback;
  std::string_view form;
  bool isRequired = false;
  bool isBold = false;
  /// Its expressions may read what is counted for people alone.
  bool observes = false;
  /// In it, `$IT` is a unit, whatever list a loop around it goes through.
  bool bindsIt = false;
  /// For a variable of an action that has no `Value`: what the action keeps in it.
  ValueType keeps = ValueType::Units;

  FieldType type = FieldType::Special;
  Expects expects = Expects::Any;
  Quantity quantity = Quantity::Unknown;
  DefKind kind = DefKind::Effect;
  TagUse tagUse = TagUse::TestsUnit;
  RefUse refUse = RefUse::Plain;
  std::span<const std::string_view> choices;
  const Record& (*record)() = nullptr;
  std::shared_ptr<Field> key;
  std::shared_ptr<Field> value;
  std::size_t sourceOffset = 0;
  int least = 0;
  int most = 0;

  /// Where its member is in the record's struct.
  std::size_t offset = 0;
  /// For a list or an optional: makes room for this many values, `stride` bytes apart, and gives the first.
  void* (*makeRoom)(void* member, std::size_t count) = nullptr;
  std::size_t stride = 0;
  bool isList = false;

  Field& also(std::string_view alias) { return aliases.push_back(alias), *this; }
  Field& byDefault(std::string_view yaml) { return fallback = yaml, *this; }
  Field& aboutIt() { return bindsIt = true, *this; }
  Field& keeping(ValueType what) { return keeps = what, *this; }
  Field& required() { return isRequired = true, *this; }
  /// It may be given alone, in place of its record's map.
  Field& bold() { return isBold = true, *this; }
  Field& use(TagUse how) { return tagUse = how, *this; }
  Field& use(RefUse how) { return (key ? key->refUse : refUse) = how, *this; }
  Field& of(Quantity what) { return (value ? value->quantity : quantity) = what, *this; }
  Field& between(int lowest, int highest) { return least = lowest, most = highest, *this; }
  /// A map's entries may then be bare names.
  Field& valueOptional() { return value->isRequired = false, *this; }

  bool answersTo(std::string_view word) const;
  void* in(void* object) const { return static_cast<char*>(object) + offset; }
};

/// Which fields may stand together.
struct Constraint {
  enum class Kind : std::uint8_t { AtMostOne, ExactlyOne, Needs };

  Kind kind = Kind::AtMostOne;
  /// For Needs: the first needs one of the rest.
  std::vector<std::string_view> fields;
};

struct Record {
  std::string_view name;
  std::string_view help;
  std::deque<Field> fields;
  std::vector<Constraint> constraints;
  /// Where the struct keeps the place that it was written, if it does.
  std::optional<std::size_t> sourceOffset;

  const Field* find(std::string_view word) const;
  const Field* boldField() const;
  Field& declared(std::string_view fieldName);

  void atMostOneOf(std::vector<std::string_view> names);
  void exactlyOneOf(std::vector<std::string_view> names);
  void needs(std::string_view field, std::vector<std::string_view> oneOf);
  Field& special(std::string_view fieldName, std::string_view form, std::string_view fieldHelp);
};

}  // namespace gaslab::impl
