#include "core/text.h"
#include "language/editor/room.h"
#include "language/editor/services.h"
#include "language/editor/spot.h"
#include "language/editor/table_names.h"
#include "language/editor/words.h"

namespace gaslab::impl {

namespace {

std::string helpOnTag(const std::string& name) {
  const auto known = std::ranges::find(kKnownTags, name, &KnownTag::name);
  return known == kKnownTags.end() || known->raisedOn.empty()
             ? ""
             : say(Msg::EditorEvent, known->raisedOn, known->other).text;
}

void addHelpOnGames(const Callable& def, Hover& hover) {
  if (!def.isGames) return;
  hover.detail = say(Msg::KindGames, hover.detail).text;
  if (def.standsIn()) hover.help += (hover.help.empty() ? "" : " ") + say(Msg::EditorStandIn).text;
}

/// Null unless the symbol is a variable of an action's, or a parameter of a calculation's.
const Callable* ownerOfParameter(const Model& model, const Symbol& symbol) {
  const bool isOfAction = symbol.kind == NameKind::Variable;
  if (!isOfAction && symbol.kind != NameKind::Parameter) return nullptr;
  for (const About* def : model.all(isOfAction ? DefKind::Action : DefKind::Calculation)) {
    const std::uint32_t scope = isOfAction ? static_cast<const ActionDef*>(def)->scope.index : def->nameText.index;
    if (static_cast<int>(scope) + 1 == symbol.scope) return static_cast<const Callable*>(def);
  }
  return nullptr;
}

void addHelpOnParameter(const Model& model, const Symbol& symbol, Hover& hover) {
  const Callable* owner = ownerOfParameter(model, symbol);
  for (std::size_t i = 0; owner && i < owner->parameters.size(); ++i) {
    const ParameterDef& def = owner->details[i];
    if (owner->parameters[i] != symbol.name) continue;
    if (def.type) hover.detail = takenBy(owner->fieldFor(i));
    hover.help = def.description;
    if (def.fallback) hover.help += say(Msg::EditorDefault, model.sources.excerpt(*def.fallback)).text;
  }
}

std::optional<Hover> helpOnName(Analysis& analysis, std::size_t file, std::size_t offset) {
  const Model& model = analysis.model();
  const auto found = analysis.index().at(file, offset);
  if (!found) return std::nullopt;
  const auto& [symbol, token] = *found;
  const About* def = definitionOf(model, symbol);
  Hover hover{*model.sources.place(token), symbol.name, nameOf(symbol.kind), def ? def->description : ""};
  if (const std::optional<TablePart> part = tablePartOf(symbol))
    return Hover{hover.place, symbol.name, nameOf(*part), helpOnTablePart(model, symbol)};
  if (symbol.kind == NameKind::Tag && !def) hover.help = helpOnTag(symbol.name);
  // A short definition says more than nothing.
  constexpr std::size_t kLongestExcerpt = 160;
  const bool isElsewhere = def && !covers(def->source, file, offset) && symbol.kind != NameKind::Tag;
  if (isElsewhere && hover.help.empty() && !containsText(textAt(model, def->source), "\n") &&
      textAt(model, def->source).size() < kLongestExcerpt)
    hover.help = '`' + model.sources.excerpt(def->source) + '`';
  if (def && (symbol.kind == NameKind::Action || symbol.kind == NameKind::Calculation))
    addHelpOnGames(static_cast<const Callable&>(*def), hover);
  addHelpOnParameter(model, symbol, hover);
  return hover;
}

std::optional<Hover> helpOnFunction(const Model& model, const Syntax& syntax, std::size_t offset) {
  std::vector<OwnWord> words;
  findOwnWords(model, syntax, words);
  for (const auto& [token, kind, function] : words) {
    if (function && covers(token, token.file(), offset))
      return Hover{*model.sources.place(token), usageOf(*function), nameOf(function->result),
                   std::string(function->help)};
  }
  return std::nullopt;
}

std::string namesOfFields(const ActionSpec& action) {
  std::vector<std::string> names;
  for (const Field* field : fieldsOfAction(action)) names.emplace_back(field->name);
  return joined(names);
}

std::optional<Hover> helpOnKey(const Model& model, const SourceText& file, std::size_t offset) {
  const std::optional<Spot> spot = spotAt(file.text(), offset);
  if (!spot) return std::nullopt;
  const std::string_view word = trimmed(std::string_view(file.text()).substr(spot->begin, spot->end - spot->begin));
  const Place place = placeIn(file, spot->begin, spot->begin + word.size());
  const Room room = roomAt(model, spot->path);
  if (const ActionSpec* action = room.takesActions ? model.registry->findAction(word) : nullptr)
    return Hover{place, std::string(action->name()), namesOfFields(*action), std::string(action->fields.help)};
  const Field* field = spot->hasColon ? fieldIn(room, word) : nullptr;
  if (!field) return std::nullopt;
  const std::string fallback = field->fallback.empty() ? "" : say(Msg::EditorDefault, field->fallback).text;
  return Hover{place, std::string(field->name), takenBy(*field), std::string(field->help) + fallback};
}

/// A default is placed at a key, and has no text of its own.
bool isSpeltOut(const Model& model, const Syntax& syntax) {
  if (syntax.kind == Syntax::Kind::Number || syntax.kind == Syntax::Kind::Ticks)
    return textAt(model, syntax.source).find_first_of("0123456789") != std::string_view::npos;
  if (syntax.kind == Syntax::Kind::Variable) return containsText(textAt(model, syntax.source), syntax.text);
  return syntax.parts.empty() || syntax.parts.front().source != syntax.source || syntax.kind == Syntax::Kind::Member;
}

}  // namespace

std::optional<Hovered> hoverAt(Analysis& analysis, const Position& position) {
  const ParsedFile* file = analysis.typed(position.file);
  if (!file) return std::nullopt;
  const Model& model = analysis.model();
  const std::size_t offset = offsetOf(*file->text, position.line, position.column);
  std::optional<Hover> hover;
  std::optional<NotedExpression> expression;
  if (const ParsedFile* current = analysis.current(position.file)) {
    for (NotedExpression& each : expressionsIn(analysis, current->index)) {
      if (!expression && covers(each.syntax.source, current->index, offset) && isSpeltOut(model, each.syntax))
        expression = std::move(each);
    }
    hover = helpOnName(analysis, current->index, offset);
    if (!hover && expression) hover = helpOnFunction(model, expression->syntax, offset);
  }
  if (!hover && file->isYaml()) hover = helpOnKey(model, *file->text, offset);
  if (!hover && expression) hover = Hover{*model.sources.place(expression->syntax.source)};
  return hover ? std::optional(Hovered{std::move(*hover), std::move(expression)}) : std::nullopt;
}

}  // namespace gaslab::impl
