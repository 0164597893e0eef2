#include "io/stream/deeds.h"

#include "io/log.h"
#include "io/stream/reading.h"

namespace gaslab::host::stream {
namespace {

constexpr std::string_view kHashField = " hash=";

/// A calculation's argument, in a form that is the same in every process.
struct ArgumentJson {
  const Session& session;

  impl::Json operator()(Number number) const { return number.millionths; }
  impl::Json operator()(bool flag) const { return flag; }
  impl::Json operator()(const std::string& text) const { return text; }
  impl::Json operator()(Point point) const { return {point.x.millionths, point.y.millionths}; }
  impl::Json operator()(UnitId unit) const { return unit.value; }
  impl::Json operator()(EffectId effect) const { return session.model[session.ids[effect]].name; }
  template <class Item>
  impl::Json operator()(const std::vector<Item>& items) const {
    impl::Json list = impl::Json::array();
    for (const Item& item : items) list.push_back((*this)(item));
    return list;
  }
};

Answer answerIn(const impl::Model& model, const impl::Json& json) {
  Answer answer{bounded(Number{json.value("base", std::int64_t{0})})};
  for (const impl::Json& serial : json.value("units", impl::Json()))
    answer.units.push_back({serial.get<std::uint32_t>()});
  for (const impl::Json& line : json.value("commands", impl::Json()))
    answer.commands.push_back(readCommand(model, line.get<std::string>()));
  if (const impl::Json met = json.value("obstacle", impl::Json()); !met.is_null())
    answer.obstacle = {bounded(Point{Number{valueAt<std::int64_t>(met, 0U)}, Number{valueAt<std::int64_t>(met, 1U)}}),
                       valueAt<bool>(met, 2U)};
  if (json.contains("failure")) answer.failure = valueAt<std::string>(json, "failure");
  return answer;
}

}  // namespace

std::optional<std::uint64_t> Deed::hash() const {
  const std::size_t at = what.find(kHashField);
  if (at == std::string_view::npos) return std::nullopt;
  return wholeNumberIn<std::uint64_t>(what.substr(at + kHashField.size()));
}

std::string stepLine(Tick tick, std::optional<std::uint64_t> hash) {
  std::string line = std::to_string(tick).append(" ").append(kStep);
  if (hash) line.append(kHashField).append(std::to_string(*hash));
  return line + '\n';
}

std::string commandLine(const Session& session, const Command& command) {
  const impl::Sim& sim = *session.sim;
  return std::to_string(sim.now()) + ' ' + writeCommand(sim.model, withSerials(sim.world, command)) + '\n';
}

std::string answerLine(const Session& session, std::uint64_t call, const Answer& answer) {
  const impl::Sim& sim = *session.sim;
  impl::Json json = impl::objectOf("call", call);
  if (answer.base != Number{}) json["base"] = answer.base.millionths;
  for (const impl::UnitId unit : answer.units) json["units"].push_back(sim.world[unit].serial);
  for (const Command& command : answer.commands)
    json["commands"].push_back(writeCommand(sim.model, withSerials(sim.world, command)));
  if (const auto& obstacle = answer.obstacle)
    json["obstacle"] = {obstacle->place.x.millionths, obstacle->place.y.millionths, obstacle->slides};
  if (answer.failure) json["failure"] = *answer.failure;
  return impl::dump(json) + '\n';
}

std::string keyOf(const Session& session, std::string_view calculation, const Values& arguments) {
  impl::Json list = impl::Json::array();
  for (const NamedValue& argument : arguments) list.push_back(std::visit(ArgumentJson{session}, argument.value));
  return std::string(calculation) + impl::dump(list);
}

std::string calculationLine(const std::string& key, Number result) {
  return impl::dump(impl::objectOf("calculation", key, "result", result.millionths)) + '\n';
}

std::string_view takeAnswers(std::string_view& lines) {
  const std::string_view all = lines;
  while (lines.starts_with('{')) takeUntil(lines, '\n');
  return all.substr(0, all.size() - lines.size());
}

Deed takeDeed(std::string_view& lines) {
  std::string_view line = takeUntil(lines, '\n');
  const std::optional<Tick> tick = wholeNumberIn<Tick>(takeUntil(line, ' '));
  if (!tick) refuseDamaged();
  return {*tick, line, takeAnswers(lines)};
}

std::optional<std::size_t> lastDeedIn(std::string_view lines) {
  while (!lines.empty()) {
    lines.remove_suffix(1);
    const std::size_t start = lines.rfind('\n') + 1;
    if (!lines.substr(start).starts_with('{')) return start;
    lines = lines.substr(0, start);
  }
  return std::nullopt;
}

std::map<std::uint64_t, Answer> readAnswers(const impl::Model& model, std::string_view lines, Calculated& calculated) {
  std::map<std::uint64_t, Answer> answers;
  while (!lines.empty()) {
    fromJson(takeUntil(lines, '\n'), [&](const impl::Json& json) {
      if (json.contains("calculation"))
        calculated[valueAt<std::string>(json, "calculation")] = bounded(Number{valueAt<std::int64_t>(json, "result")});
      else
        answers[valueAt<std::uint64_t>(json, "call")] = answerIn(model, json);
    });
  }
  return answers;
}

}  // namespace gaslab::host::stream
