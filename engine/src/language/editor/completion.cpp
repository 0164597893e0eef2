// Keys, and values that are one word.
#include "core/text.h"
#include "language/editor/proposer.h"
#include "language/editor/services.h"
#include "model/defs/file_sections.h"

namespace gaslab::impl {

namespace {

bool isAmong(const std::vector<std::string>& keys, const Field& field) {
  return std::ranges::any_of(keys, [&](const std::string& key) { return field.answersTo(key); });
}

/// Whether a field is there already, or cannot stand beside one that is.
bool isRuledOut(const Record& record, const Field& field, const std::vector<std::string>& keys) {
  const auto isGiven = [&](std::string_view name) { return isAmong(keys, *record.find(name)); };
  return isAmong(keys, field) || std::ranges::any_of(record.constraints, [&](const Constraint& each) {
           return each.kind != Constraint::Kind::Needs && contains(each.fields, field.name) &&
                  std::ranges::any_of(each.fields, isGiven);
         });
}

bool needsNothing(const ActionSpec& action) {
  const auto isChoice = [](const Constraint& each) { return each.kind == Constraint::Kind::ExactlyOne; };
  return action.fields.fields.empty() && std::ranges::none_of(action.common.fields, &Field::isRequired) &&
         std::ranges::none_of(action.fields.constraints, isChoice);
}

std::optional<NameKind> kindNamedBy(const Shape& shape) {
  if (shape.kind == Shape::Kind::TagTree || shape.names == "event") return NameKind::Tag;
  if (shape.kind == Shape::Kind::Expression && shape.expects == Expects::Name) return NameKind::Cue;
  const auto found = std::ranges::find(kWordsOfNameKind, shape.names);
  return found == kWordsOfNameKind.end() ? std::nullopt
                                         : std::optional(static_cast<NameKind>(found - kWordsOfNameKind.begin()));
}

/// Narrows a description to the expression that is being typed in it, if there is one.
void enterInsert(Spot& spot, std::string_view before) {
  const std::string* key = spot.path.empty() ? nullptr : std::get_if<std::string>(&spot.path.back());
  const std::size_t brace = before.find_last_of("{}");
  if (!key || !isSameWord(*key, "Description") || brace == std::string_view::npos || brace < spot.begin) return;
  spot.isInsert = before[brace] == '{' && containsText(before.substr(brace), "$");
  if (spot.isInsert) spot.begin = brace + 1;
}

}  // namespace

Proposer::Proposer(Analysis& analysis, const SourceText& file, const Spot& spot, std::size_t cursor)
    : analysis_(analysis),
      model_(analysis.model()),
      file_(file),
      spot_(spot),
      cursor_(cursor),
      room_(roomAt(model_, spot.path)),
      around_(surroundingsOf(analysis, file.name(), spot.path)),
      begin_(spot.begin),
      end_(cursor) {
  while (end_ < spot.end && (isWordCharacter(file.text()[end_]) || file.text()[end_] == '.')) ++end_;
}

Completion Proposer::propose() {
  if (spot_.isInsert) {
    addExpression(Expects::Any);
    return {placeIn(file_, begin_, end_), std::move(proposals_)};
  }
  const bool isWord = std::ranges::all_of(typed(), isWordCharacter);
  const bool isBracketedItem = spot_.isInBrackets && !spot_.mayBeKey && spot_.path.back().index() == 1;
  const bool isListedName = room_.entries && room_.entries->valueOptional && spot_.mayBeValue;
  if (isWord && spot_.mayBeKey && !isListedName) addKeys();
  if (isWord && room_.takesActions && (spot_.mayBeKey || isBracketedItem)) addActions();
  // Under a key of its own, a record is written as fields.
  if (spot_.mayBeValue && (!spot_.startsLine || proposals_.empty() || room_.wantsList)) {
    for (const Shape& word : room_.words) addWords(word);
  }
  if (spot_.mayBeValue) addTableStarts();
  if (!isWord && spot_.mayBeKey && room_.entries && proposals_.empty()) addKeys();
  if (begin_ == spot_.begin) {
    for (Proposal& proposal : proposals_) addLeadIn(proposal);
  }
  const bool isNewKey = spot_.mayBeKey && !spot_.hasColon && !spot_.isInBrackets;
  return {placeIn(file_, begin_, end_), std::move(proposals_),
          isNewKey && room_.entries ? definedBy(*room_.entries) : std::nullopt, isNewKey && spot_.path.empty()};
}

/// The dash or the space that the place lacks.
void Proposer::addLeadIn(Proposal& proposal) const {
  if (spot_.startsLine && room_.wantsList && !spot_.isInBrackets && !spot_.hasColon) {
    if (const std::size_t newline = proposal.before.find('\n'); newline != std::string::npos)
      proposal.before.insert(newline + 1, "  ");
    proposal.before.insert(0, "- ");
  }
  if (begin_ > 0 && file_.text()[begin_ - 1] == ':') proposal.before.insert(0, " ");
}

void Proposer::addKeys() {
  for (std::size_t i = 0; room_.call && i < room_.call->parameters.size(); ++i) {
    const Field field = room_.call->fieldFor(i);
    if (contains(spot_.siblings, field.name)) continue;
    Proposal& proposal = addName(std::string(field.name), NameKind::Variable, field.help);
    if (room_.call->details[i].type) proposal.detail = takenBy(field);
    makeKey(proposal, {});
  }
  if (room_.entries) {
    const std::size_t first = proposals_.size();
    addWords(room_.entries->parts[0]);
    for (Proposal& proposal : std::span(proposals_).subspan(first)) makeKey(proposal, roomFor(room_.entries->parts[1]));
    std::erase_if(proposals_, [&](const Proposal& each) { return contains(spot_.siblings, each.label); });
  }
  for (const Record* record : room_.records)
    addFields(*record, record == room_.records.front() && !room_.entries ? 1 : kUnlikely);
}

void Proposer::addFields(const Record& record, int rank) {
  for (const Field& field : record.fields) {
    if (fieldIn(room_, field.name) != &field || isRuledOut(record, field, spot_.siblings)) continue;
    Proposal& proposal = add(std::string(field.name), WordKind::Field, takenBy(field), field.help);
    proposal.rank = field.isRequired || field.isBold ? rank + 1 : rank;
    makeKey(proposal, roomFor(shapeOf(field)));
  }
}

void Proposer::addActions() {
  const auto finish = [&](Proposal& proposal, const Room& value) {
    makeKey(proposal, value, true);
    if (spot_.mayBeKey) return;
    proposal.before.insert(0, "{");
    proposal.after += '}';
  };
  for (const ActionSpec& action : model_.registry->actions()) {
    if (action.extension && !model_.builtInAction(action.name())) continue;
    Proposal& proposal =
        add(std::string(action.name()), WordKind::Action, std::string(action.category), action.fields.help);
    if (!needsNothing(action)) finish(proposal, roomFor(action));
  }
  for (const About* def : model_.all(DefKind::Action)) {
    Proposal& proposal = addName(def->name, NameKind::Action, def->description);
    const auto& action = static_cast<const ActionDef&>(*def);
    if (action.isGames) proposal.detail = say(Msg::KindGames, Msg::KindAction).text;
    if (!action.parameters.empty()) finish(proposal, {});
  }
}

void Proposer::addWords(const Shape& shape) {
  static constexpr std::array<std::string_view, 2> kFlags{"true", "false"};
  for (const std::string_view choice : shape.kind == Shape::Kind::Flag ? kFlags : shape.choices)
    add(std::string(choice), WordKind::Choice);
  for (const auto& file : shape.names == "script" || shape.names == "table" ? analysis_.files() : ParsedFiles()) {
    if (shape.names == "script" ? file->isLua() : file->csv != nullptr) add(file->text->name(), WordKind::Choice);
  }
  if (shape.names == "stat") addStats();
  const std::optional<NameKind> kind = kindNamedBy(shape);
  if (!kind && shape.kind == Shape::Kind::Expression) return addExpression(shape.expects);
  // Once an expression is under way, the place's other form is out.
  if (!kind || begin_ != spot_.begin) return;
  if (typed().starts_with('$') && *kind < NameKind::Tag && proposals_.empty()) {
    addExpression(Expects::Name);
    if (kind == NameKind::Effect && begin_ == spot_.begin) addSpecs();
    return;
  }
  const std::size_t first = proposals_.size();
  addNames(*kind);
  for (Proposal& each : std::span(proposals_).subspan(first)) {
    if (kind == NameKind::Tag && isInTree(each.label, "Event") != (shape.names == "event")) each.rank = kUnlikely;
  }
}

void Proposer::addStats() {
  for (const std::string_view field : kAbilityFields) add(std::string(field), WordKind::Choice);
  std::set<std::string> seen(kAbilityFields.begin(), kAbilityFields.end());
  for (const auto& [symbol, occurrences] : analysis_.index().all()) {
    const bool isEntry = symbol.kind == NameKind::TableEntry || symbol.kind == NameKind::DamageEntry;
    if (isEntry && !tablePartOf(symbol) && seen.insert(symbol.name).second) addName(symbol.name, symbol.kind);
  }
}

void Proposer::addNames(NameKind kind) {
  if (kind >= NameKind::Variable) return addLocalNames(kind);
  const AbilityId ability = around_.setting.ability;
  for (const OutlineEntry& entry : analysis_.outline()) {
    if (entry.symbol.kind != kind) continue;
    const bool isOwn = ability && kind < NameKind::Tag && entry.owner == model_[ability].name;
    if (kind == NameKind::Branch && ability && !isOwn) continue;
    const int rank = entry.owner.empty() || kind == NameKind::Attribute ? 1 : kUnlikely;
    addName(isOwn ? entry.written.substr(entry.owner.size() + 1) : entry.written, kind, entry.description).rank =
        isOwn ? kLikely : rank;
  }
}

void Proposer::addLocalNames(NameKind kind) {
  std::set<int> scopes;
  for (ScopeId scope = around_.setting.scope; scope; scope = model_[scope].parent)
    scopes.insert(static_cast<int>(scope.index) + 1);
  for (const auto& [symbol, occurrences] : analysis_.index().all()) {
    const Source token = occurrences.back().token;
    const bool isNear = kind == NameKind::Label ? token && covers(around_.definition, token.file(), token.begin())
                                                : scopes.contains(symbol.scope);
    if (symbol.kind == kind && isNear) addName(symbol.name, kind);
  }
  if (kind == NameKind::Variable) addNames(NameKind::UnitVariable);
}

Proposal& Proposer::add(std::string label, WordKind kind, std::string detail, std::string_view help) {
  std::string before = label;
  return proposals_.emplace_back(
      Proposal{std::move(label), kind, {}, std::move(detail), std::string(help), std::move(before)});
}

Proposal& Proposer::addName(std::string label, NameKind kind, std::string_view help) {
  Proposal& proposal = add(std::move(label), WordKind::Name, nameOf(kind), help);
  proposal.nameKind = kind;
  return proposal;
}

void Proposer::makeKey(Proposal& proposal, const Room& value, bool prefersBrackets) const {
  if (spot_.hasColon) return;
  const bool isMap = (value.entries || !value.records.empty()) && value.words.empty();
  const bool isNameList = value.wantsList && !value.words.empty() && value.words.front().kind == Shape::Kind::Name;
  const bool isList = isNameList || (value.wantsList && value.words.empty());
  if (!isMap && !isList) {
    proposal.before += ": ";
  } else if (spot_.isInBrackets || prefersBrackets || isNameList) {
    proposal.before += isList ? ": [" : ": {";
    proposal.after = isList ? "]" : "}";
  } else {
    proposal.before += isList ? ":\n  - " : ":\n  ";
  }
}

Completion completionAt(Analysis& analysis, const Position& position) {
  const ParsedFile* file = analysis.typed(position.file);
  if (!file || !file->isYaml()) return {};
  const std::size_t cursor = offsetOf(*file->text, position.line, position.column);
  std::optional<Spot> spot = spotAt(file->text->text(), cursor);
  if (spot) enterInsert(*spot, std::string_view(file->text->text()).substr(0, cursor));
  return spot ? Proposer(analysis, *file->text, *spot, cursor).propose()
              : Completion{placeIn(*file->text, cursor, cursor)};
}

}  // namespace gaslab::impl
