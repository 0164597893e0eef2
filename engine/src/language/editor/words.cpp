#include "language/editor/words.h"

#include "core/text.h"
#include "language/editor/services.h"

namespace gaslab::impl {

namespace {

const FunctionSpec* functionOf(const Registry& registry, const Syntax& syntax) {
  using enum FunctionKind;
  if (syntax.kind == Syntax::Kind::Variable) return registry.findFunction(Builtin, syntax.text);
  if (syntax.kind == Syntax::Kind::Call) return registry.findFunction(Function, syntax.text);
  if (syntax.kind != Syntax::Kind::Member) return nullptr;
  if (syntax.parts[0].text == "EVENT") return registry.findFunction(EventMember, syntax.text);
  if (syntax.parts[0].text == "SPEC") return registry.findFunction(SpecMember, syntax.text);
  for (const FunctionKind kind : {UnitMember, GroupMember, PointMember, ListMember, ThingMember, SpecMember}) {
    if (const FunctionSpec* function = registry.findFunction(kind, syntax.text)) return function;
  }
  return nullptr;
}

}  // namespace

std::vector<NotedExpression> expressionsIn(const Analysis& analysis, std::size_t file) {
  std::vector<NotedExpression> found;
  const auto isHere = [&](const Syntax& syntax) { return syntax.source && syntax.source.file() == file; };
  for (const NotedExpression& each : analysis.facts()[file]->notes->expressions) {
    if (isHere(each.syntax)) found.push_back(each);
  }
  for (const About* def : analysis.model().all(DefKind::Calculation)) {
    const Syntax& formula = static_cast<const CalculationDef&>(*def).formula;
    if (isHere(formula)) found.push_back({formula});
  }
  return found;
}

void findOwnWords(const Model& model, const Syntax& syntax, std::vector<OwnWord>& found) {
  for (const Syntax& part : syntax.parts) findOwnWords(model, part, found);
  const FunctionSpec* function = functionOf(*model.registry, syntax);
  const bool isLogic = syntax.kind == Syntax::Kind::Call && contains(std::array{"and", "or", "not"}, syntax.text);
  const bool isConstant =
      syntax.kind == Syntax::Kind::Truth || (syntax.kind == Syntax::Kind::Name && syntax.text == "Infinite");
  if (!syntax.source || (!function && !isLogic && !isConstant)) return;
  const bool followsPart = syntax.kind == Syntax::Kind::Member || (isLogic && syntax.parts.size() == 2);
  const Source part = followsPart ? syntax.parts[0].source : Source{};
  const std::size_t skipped = part ? std::max(part.end(), syntax.source.begin()) - syntax.source.begin() : 0;
  const std::string word = syntax.kind == Syntax::Kind::Variable ? '$' + syntax.text : syntax.text;
  const std::size_t at = textAt(model, syntax.source).find(word, skipped);
  if (at == std::string_view::npos) return;
  const Source token(syntax.source.file(), syntax.source.begin() + at, syntax.source.begin() + at + word.size());
  const WordKind kind = syntax.kind == Syntax::Kind::Variable ? WordKind::BuiltIn : WordKind::Function;
  found.push_back({token, isLogic || isConstant ? WordKind::Operator : kind, function});
}

std::string usageOf(const FunctionSpec& function) {
  std::vector<std::string> names;
  names.reserve(function.parameters.size() + 1);
  for (const Parameter& parameter : function.parameters) names.emplace_back(parameter.name);
  if (function.variadic) names.emplace_back("...");
  const std::string name = (function.kind == FunctionKind::Builtin ? "$" : "") + std::string(function.name);
  return names.empty() ? name : name + '(' + joined(names) + ')';
}

std::optional<std::vector<Token>> tokensOf(Analysis& analysis, const std::string& file) {
  const ParsedFile* parsed = analysis.current(file);
  if (!parsed) return std::nullopt;
  const std::string& text = parsed->text->text();
  std::map<Source, Token> found;
  for (const auto& [symbol, occurrences] : analysis.index().all()) {
    for (const auto& [token, role, inherited] : occurrences) {
      if (!token || token.file() != parsed->index || role == UseRole::Guess) continue;
      const bool hasDollar = token.begin() > 0 && text[token.begin() - 1] == '$';
      found.insert(
          {{token.file(), token.begin() - (hasDollar ? 1 : 0), token.end()}, {{}, WordKind::Name, symbol.kind}});
    }
  }
  for (const Mention& mention : analysis.facts()[parsed->index]->notes->mentions) {
    if (mention.kind == NameKind::Action && covers(mention.source, parsed->index, mention.source.begin()))
      found.insert({mention.source, {{}, WordKind::Action}});
  }
  std::vector<OwnWord> words;
  for (const NotedExpression& each : expressionsIn(analysis, parsed->index))
    findOwnWords(analysis.model(), each.syntax, words);
  for (const OwnWord& word : words) found.insert({word.token, {{}, word.kind}});
  std::vector<Token> tokens;
  std::size_t reached = 0;
  for (const auto& [source, token] : found) {
    if (source.begin() < reached) continue;
    reached = source.end();
    tokens.emplace_back(token).place = placeIn(*parsed->text, source.begin(), source.end());
  }
  return tokens;
}

}  // namespace gaslab::impl
