#include <ranges>

#include "gaslab/host/world.h"
#include "io/log.h"

namespace gaslab::host {
namespace {

/// What would split a line, a word or a list becomes `%` and two hexadecimal digits.
std::string escaped(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string word;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte <= ' ' || letter == '%' || letter == '=' || letter == ',')
      word.append({'%', kDigits[byte / 16], kDigits[byte % 16]});
    else
      word += letter;
  }
  return word;
}

std::string wordFor(impl::Point point) { return point.x.toString() + ',' + point.y.toString(); }

template <class Item, class Word>
std::string listed(const std::vector<Item>& items, Word word) {
  std::string list;
  for (const Item& item : items) list.append(list.empty() ? "" : ",").append(word(item));
  return list;
}

std::string wordFor(const impl::Model& model, const Given& given) {
  switch (given.type) {
    case impl::ValueType::Number: return given.cell.number().toString();
    case impl::ValueType::Condition: return given.cell.condition() ? "1" : "0";
    case impl::ValueType::Text: return escaped(model[given.cell.text()]);
    case impl::ValueType::Point: return wordFor(given.cell.point());
    default: return listed(given.units, [](impl::UnitId unit) { return std::to_string(unit.index); });
  }
}

}  // namespace

std::string writeCommand(const impl::Model& model, const Command& command) {
  const VerbSpec& spec = specOf(command.verb);
  std::string line(spec.name);
  const auto add = [&line](std::string_view key, const std::string& value) {
    line.append(" ").append(key).append("=").append(value);
  };
  if (command.unit) add("unit", std::to_string(command.unit.index));
  if (command.subject != impl::kNoIndex) add("name", escaped(nameAt(model, spec.subject, command.subject)));
  if (command.other) add("other", std::to_string(command.other.index));
  if (command.serial != 0) add("serial", std::to_string(command.serial));
  if (command.level) add("level", command.level->toString());
  if (command.amount) add("amount", command.amount->toString());
  if (command.stacks) add("stacks", std::to_string(*command.stacks));
  if (command.point) add("at", wordFor(*command.point));
  if (command.end) add("to", wordFor(*command.end));
  if (command.radius) add("radius", command.radius->toString());
  if (!command.team.empty()) add("team", escaped(command.team));
  if (command.sets) add("sets", listed(*command.sets, [&](impl::SetId set) { return escaped(model[set].name); }));
  for (const auto& [attribute, value] : command.attributes)
    add("base", escaped(model[attribute].name) + '=' + value.toString());
  for (const Given& given : command.values)
    add(kValueKeys.at(static_cast<std::size_t>(given.type)), escaped(given.name) + '=' + wordFor(model, given));
  return line;
}

std::string writeLog(const Session& session, std::uint64_t hash) {
  std::string text = std::string(kLogHeading) + std::to_string(kLogFormat);
  text += "\n0 start seed=" + std::to_string(session.start.seed);
  if (session.start.scenario) text += " scenario=" + escaped(session.model[session.start.scenario].name);
  std::vector<const LoggedCommand*> newestFirst;
  for (const History* each = session.state.history.get(); each; each = each->previous.get())
    newestFirst.push_back(&each->entry);
  for (const LoggedCommand* each : std::views::reverse(newestFirst))
    text += '\n' + std::to_string(each->tick) + ' ' + writeCommand(session.model, each->command);
  return text + '\n' + std::to_string(session.sim->now()) + " end hash=" + std::to_string(hash) + '\n';
}

std::string World::log() const {
  if (!session()->state.keepsLog) refuse(Msg::HostNoLog);
  return writeLog(*session(), hash());
}

}  // namespace gaslab::host
