#include "language/docs/reference.h"

#include <array>
#include <utility>

#include "language/docs/reference_parts.h"
#include "model/defs/file_sections.h"
#include "model/model.h"

namespace gaslab::impl {
namespace {

/// The fields that every definition has, which are listed once.
struct SharedFields : About {
  static void describe(Schema<SharedFields>& s) {
    s.about("Every definition", "These say how a definition is shown.");
    describeAbout(s);
  }
};

struct Chapter {
  std::string_view title;
  std::vector<const Record*> records;
};

template <class... Owners>
Chapter chapterOf(std::string_view title) {
  return {title, {&recordOf<Owners>()...}};
}

bool isSameField(const Field& a, const Field& b) {
  return a.name == b.name && a.help == b.help && a.fallback == b.fallback && a.isBold == b.isBold;
}

/// Those of its fields that `shared` does not already tell of.
std::vector<const Field*> fieldsBesides(const Record& record, const Record& shared) {
  std::vector<const Field*> fields;
  for (const Field& field : record.fields) {
    const Field* namesake = shared.find(field.name);
    if (&record == &shared || !namesake || !isSameField(field, *namesake)) fields.push_back(&field);
  }
  return fields;
}

class ReferenceWriter {
 public:
  explicit ReferenceWriter(const Registry& registry) : registry_(registry) {
    for (const Chapter& chapter : chapters_)
      known_.insert(known_.end(), chapter.records.begin(), chapter.records.end());
    for (Chapter& chapter : chapters_) {
      for (const Record* record : std::exchange(chapter.records, {})) addWithParts(*record, chapter.records);
    }
    for (const ActionSpec& action : registry.actions()) {
      if (!contains(categories_, action.category)) categories_.push_back(action.category);
      addParts(action.fields, actionParts_);
    }
  }

  std::string write() const {
    std::string text = markdown::heading(1, "Reference") + std::string(kIntroduction) + contents();
    for (const Chapter& chapter : chapters_) {
      text += markdown::heading(2, chapter.title);
      for (const Record* record : chapter.records) text += sectionOf(*record);
    }
    text += markdown::heading(2, "Actions") + markdown::paragraph(kAboutActions) + sectionOf(recordOf<Instruction>());
    for (const std::string_view category : categories_) text += sectionOfCategory(category);
    for (const Record* record : actionParts_) text += sectionOf(*record);
    text += markdown::heading(2, "Expressions") + markdown::paragraph(kAboutExpressions) +
            referenceOfExpressions(registry_);
    text += markdown::heading(2, "Events") + markdown::paragraph(kAboutEvents) + referenceOfEvents();
    text.pop_back();
    return text;
  }

 private:
  static constexpr std::string_view kIntroduction =
      "Every field, action and function of the language. `gaslab reference` prints this page from the engine's "
      "schema.\n\n"
      "- A field in **bold** may be given alone: `- Wait: 0.5` is `- Wait: {Duration: 0.5}`.\n"
      "- Fields, actions and choices match whatever their letter case, `_`, `-` or spaces. Your own names are "
      "case-sensitive.\n"
      "- A number, condition, place, unit or value may be any [expression](#expressions).\n"
      "- Where a list of names is expected, one name will do. Where an effect is named, it may be written in "
      "place.\n\n";
  static constexpr std::string_view kAboutActions =
      "A sequence is a list of actions. One that needs no field is a bare word: `- WaitCastPoint`.";
  static constexpr std::string_view kAboutExpressions =
      "Expressions are type-checked when the project loads. Inside YAML's `{ }` and `[ ]`, one with a comma needs "
      "quotes.";
  static constexpr std::string_view kAboutEvents =
      "An event's name is a tag, so a trigger on `Event.Damage` hears all four. `SendEvent` raises events of your own.";

  void addWithParts(const Record& record, std::vector<const Record*>& into) {
    into.push_back(&record);
    addParts(record, into);
  }

  /// A record that no chapter names follows the first that has a field of it.
  void addParts(const Record& record, std::vector<const Record*>& into) {
    for (const Field& field : record.fields) {
      const Field& value = field.value ? *field.value : field;
      if (!value.record || contains(known_, &value.record())) continue;
      known_.push_back(&value.record());
      addWithParts(value.record(), into);
    }
  }

  std::string actionLinks(std::string_view category) const {
    markdown::Row links;
    for (const ActionSpec& action : registry_.actions()) {
      if (action.category == category) links.push_back(markdown::link(action.name(), action.name()));
    }
    return joined(links, " · ");
  }

  static std::string titleOf(std::string_view category) { return "Actions for " + lowerCase(category); }

  std::string contents() const {
    std::vector<markdown::Row> rows;
    for (const Chapter& chapter : chapters_) {
      markdown::Row links;
      for (const Record* record : chapter.records) links.push_back(markdown::link(record->name, record->name));
      rows.push_back({markdown::link(chapter.title, chapter.title), joined(links, " · ")});
    }
    for (const std::string_view category : categories_) {
      rows.push_back({markdown::link(titleOf(category), titleOf(category)), actionLinks(category)});
    }
    rows.push_back({markdown::link("Expressions", "Expressions"),
                    "Built-ins, functions, and the members of units, lists and things"});
    rows.push_back({markdown::link("Events", "Events"), "What triggers and `WaitEvent` hear"});
    return markdown::table({"Topic", "Contents"}, rows);
  }

  std::string sectionOf(const Record& record) const {
    const Record& shared = recordOf<SharedFields>();
    const std::vector<const Field*> fields = fieldsBesides(record, shared);
    std::string about(record.help);
    if (fields.size() < record.fields.size())
      about += " It takes the fields of " + markdown::link("every definition", shared.name) + '.';
    return markdown::heading(3, record.name) + markdown::paragraph(about) + FieldTables(known_).tableOf(fields) +
           FieldTables::rulesOf(record);
  }

  std::string sectionOfCategory(std::string_view category) const {
    std::string text = markdown::heading(3, titleOf(category));
    for (const ActionSpec& action : registry_.actions()) {
      if (action.category != category) continue;
      std::vector<const Field*> fields = fieldsBesides(action.common, recordOf<Instruction>());
      for (const Field& field : action.fields.fields) fields.push_back(&field);
      std::string about(action.fields.help);
      if (!action.aliases.empty()) about += " Also written " + markdown::codeList(action.aliases) + '.';
      text += markdown::heading(4, action.name()) + markdown::paragraph(about);
      text += FieldTables(known_).tableOf(fields) + FieldTables::rulesOf(action.fields);
    }
    return text;
  }

  const Registry& registry_;
  std::array<Chapter, 7> chapters_{
      chapterOf<FileSections, Rules, SharedFields>("Projects"),
      chapterOf<TagNote, TagQueryForm, AttributeSetDef, AttributeDef, DamageTypeDef>("Tags and attributes"),
      chapterOf<EffectDef, CueDef>("Effects and cues"),
      chapterOf<AbilityDef, DamageRow, ActionDef, ParameterDef>("Abilities and timelines"),
      chapterOf<ProjectileDef, AreaDef, CircleDef, BoxDef, ConeDef, Sort>("Projectiles and shapes"),
      chapterOf<CalculationDef, MagnitudeForms, ScalableFloatForm, AttributeBasedForm>("Calculations and magnitudes"),
      chapterOf<PresetDef, EveryUnitDef, ScenarioDef>("Presets and scenarios"),
  };
  std::vector<const Record*> known_;
  std::vector<const Record*> actionParts_;
  std::vector<std::string_view> categories_;
};

}  // namespace

std::string referenceOf(const Registry& registry) { return ReferenceWriter(registry).write(); }

}  // namespace gaslab::impl
