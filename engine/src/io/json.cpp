#include "io/json.h"

#include "core/text.h"
#include "gaslab/json.h"

namespace gaslab {

namespace impl {

std::string dump(const Json& json) {
  return escapeInvisible(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json jsonOf(Number number) {
  if (number.millionths % Number::kScale == 0) return number.millionths / Number::kScale;
  // Past this, making a double of the count would round once before the division does.
  constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;
  const bool isExact = number.millionths < kLargestExact && number.millionths > -kLargestExact;
  // With no decimal point, which would depend on the locale.
  return isExact ? number.toDouble() : std::stod(std::to_string(number.millionths) + "e-6");
}

Json jsonOf(const Message& message) {
  Json object = jsonOf<Message>(message);
  if (message.brief.empty()) object.get_ref<Json::object_t&>().pop_back();
  return object;
}

void append(Json& object, std::string_view key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
}

}  // namespace impl

std::string escapeInvisible(std::string json) {
  if (std::ranges::all_of(json, [](char byte) { return static_cast<unsigned char>(byte) < 0x7f; })) return json;
  std::string safe;
  for (std::size_t position = 0; position < json.size();) {
    const std::size_t start = position;
    const bool escapes = impl::isInvisible(impl::readCodePoint(json, position));
    const std::string_view letter = std::string_view(json).substr(start, position - start);
    if (escapes)
      safe.append(impl::Json(letter).dump(-1, ' ', true), 1, std::string_view("\\u0000").size());
    else
      safe += letter;
  }
  return safe;
}

namespace {

template <class List>
std::string projectWith(const Project& project, std::string_view key, const List& list) {
  return impl::dump(impl::objectOf("ok", project.ok(), "description", project.description(), "diagnostics",
                                   project.diagnostics(), "scenarios", project.scenarios(), key, list));
}

}  // namespace

std::string toJson(const Project& project, const std::vector<DefinitionSplice>& changes) {
  return projectWith(project, "changes", changes);
}
std::string toJson(const std::vector<Definition>& definitions) { return impl::dump(impl::jsonOf(definitions)); }

std::string toJson(const Project& project) { return projectWith(project, "definitions", project.definitions()); }
std::string jsonString(std::string_view text) { return impl::dump(text); }

std::string toJson(const RunSummary& summary) { return impl::dump(impl::jsonOf(summary)); }
std::string toJson(const std::vector<Lane>& lanes) { return impl::dump(impl::jsonOf(lanes)); }
std::string toJson(const std::vector<TraceEvent>& events) { return impl::dump(impl::jsonOf(events)); }
std::string toJson(const std::vector<RunFigure>& figures) { return impl::dump(impl::jsonOf(figures)); }
std::string toJson(const UnitState& state) { return impl::dump(impl::jsonOf(state)); }
std::string toJson(const ArenaFrame& frame) { return impl::dump(impl::jsonOf(frame)); }
std::string toJson(const ArenaBounds& bounds) { return impl::dump(impl::jsonOf(bounds)); }
std::string toJson(const ValueExplanation& explanation) { return impl::dump(impl::jsonOf(explanation)); }
std::string toJson(const EventExplanation& explanation) { return impl::dump(impl::jsonOf(explanation)); }
std::string toJson(const Recap& recap) { return impl::dump(impl::jsonOf(recap)); }
std::string toJson(const BatchSummary& summary) { return impl::dump(impl::jsonOf(summary)); }
std::string toJson(const MeasureSummary& measure) { return impl::dump(impl::jsonOf(measure)); }
std::string toJson(const std::vector<Difference>& differences) { return impl::dump(impl::jsonOf(differences)); }
std::string toJson(const std::vector<Knob>& knobs) { return impl::dump(impl::jsonOf(knobs)); }
std::string toJson(const std::vector<Lever>& levers) { return impl::dump(impl::jsonOf(levers)); }
std::string toJson(const std::vector<TextEdit>& edits) { return impl::dump(impl::jsonOf(edits)); }
std::string toJson(const Matchups& matchups) { return impl::dump(impl::jsonOf(matchups)); }
std::string toJson(const Table& table) { return impl::dump(impl::jsonOf(table)); }
std::string toJson(const Solver::Step& step) { return impl::dump(impl::jsonOf(step)); }
std::string toJson(const std::vector<OutlineEntry>& outline) { return impl::dump(impl::jsonOf(outline)); }
std::string toJson(const std::optional<Symbol>& symbol) { return impl::dump(impl::jsonOf(symbol)); }
std::string toJson(const std::vector<Use>& uses) { return impl::dump(impl::jsonOf(uses)); }
std::string toJson(const Completion& completion) { return impl::dump(impl::jsonOf(completion)); }
std::string toJson(const std::optional<Hover>& hover) { return impl::dump(impl::jsonOf(hover)); }
std::string toJson(const Renaming& renaming) { return impl::dump(impl::jsonOf(renaming)); }
std::string toJson(const std::vector<Diagnostic>& diagnostics) { return impl::dump(impl::jsonOf(diagnostics)); }
std::string toJson(const std::vector<Fix>& fixes) { return impl::dump(impl::jsonOf(fixes)); }
std::string toJson(const Upgrade& upgrade) { return impl::dump(impl::jsonOf(upgrade)); }
std::string toJson(const std::optional<std::vector<Token>>& tokens) { return impl::dump(impl::jsonOf(tokens)); }

}  // namespace gaslab
