#include "core/text.h"
#include "gaslab/host/world.h"
#include "io/log.h"

namespace gaslab::host {
namespace {

[[noreturn]] void refuseWord(std::string_view word) {
  constexpr std::size_t kMostShown = 60;
  refuse(Msg::HostLogMalformed, word.substr(0, kMostShown));
}

template <class Integer>
Integer integerIn(std::string_view word, int radix = 10) {
  const std::optional<Integer> value = wholeNumberIn<Integer>(word, radix);
  if (!value) refuseWord(word);
  return *value;
}

Number numberIn(std::string_view word) {
  const std::optional<Number> number = parseNumber(word);
  if (!number) refuseWord(word);
  return *number;
}

impl::Point pointIn(std::string_view word) {
  const Number x = numberIn(takeUntil(word, ','));
  return bounded(Point{x, numberIn(word)});
}

std::string unescaped(std::string_view word) {
  std::string text;
  while (impl::containsText(word, "%")) {
    text += takeUntil(word, '%');
    if (word.size() < 2) refuseWord("%");
    text += static_cast<char>(integerIn<std::uint8_t>(word.substr(0, 2), 16));
    word.remove_prefix(2);
  }
  return text.append(word);
}

Given givenIn(const impl::Model& model, impl::ValueType type, std::string_view word) {
  using impl::Cell;
  Given given{unescaped(takeUntil(word, '=')), type};
  switch (type) {
    case impl::ValueType::Number: given.cell = Cell::of(numberIn(word)); break;
    case impl::ValueType::Condition: given.cell = Cell::of(integerIn<int>(word) != 0); break;
    case impl::ValueType::Point: given.cell = Cell::of(pointIn(word)); break;
    case impl::ValueType::Text:
      if (!model.findText(unescaped(word))) refuse(Msg::HostUnknownText, unescaped(word));
      given.cell = Cell::of(model.findText(unescaped(word)));
      break;
    default:
      while (!word.empty()) given.units.push_back({integerIn<std::uint32_t>(takeUntil(word, ','))});
  }
  return given;
}

/// Returns whether the key is one of those that hold names.
bool readNames(const impl::Model& model, std::string_view key, std::string_view word, Command& command) {
  const IdKind subject = specOf(command.verb).subject;
  const auto valueKey = std::ranges::find(kValueKeys, key);
  if (key == "name" && subject != IdKind::Unit) {
    command.subject = indexNamed(model, subject, unescaped(word));
  } else if (key == "team") {
    command.team = unescaped(word);
  } else if (key == "sets") {
    for (command.sets.emplace(); !word.empty();)
      command.sets->push_back({indexNamed(model, IdKind::AttributeSet, unescaped(takeUntil(word, ',')))});
  } else if (key == "base") {
    const impl::AttributeId attribute{indexNamed(model, IdKind::Attribute, unescaped(takeUntil(word, '=')))};
    command.attributes.push_back({attribute, numberIn(word)});
  } else if (!key.empty() && valueKey != kValueKeys.end()) {
    command.values.push_back(givenIn(model, static_cast<impl::ValueType>(valueKey - kValueKeys.begin()), word));
  } else {
    return false;
  }
  return true;
}

void readField(const impl::Model& model, std::string_view word, Command& command) {
  const std::string_view key = takeUntil(word, '=');
  if (key == "unit" || key == "other")
    (key == "unit" ? command.unit : command.other) = {integerIn<std::uint32_t>(word)};
  else if (key == "level" || key == "amount")
    (key == "level" ? command.level : command.amount) = numberIn(word);
  else if (key == "serial")
    command.serial = integerIn<std::uint64_t>(word);
  else if (key == "stacks")
    command.stacks = integerIn<int>(word);
  else if (key == "at" || key == "to")
    (key == "at" ? command.point : command.end) = pointIn(word);
  else if (key == "radius")
    command.radius = numberIn(word);
  else if (!readNames(model, key, word, command))
    refuseWord(key);
}

Command commandIn(const impl::Model& model, std::string_view verb, std::string_view fields) {
  const auto spec = std::ranges::find(verbSpecs(), verb, &VerbSpec::name);
  if (spec == verbSpecs().end()) refuseWord(verb);
  Command command{static_cast<Verb>(spec - verbSpecs().begin())};
  while (!fields.empty()) readField(model, takeUntil(fields, ' '), command);
  const bool needsName = spec->subject != IdKind::Unit && command.verb != Verb::AddUnit;
  if (needsName && command.subject == impl::kNoIndex) refuseWord(verb);
  return command;
}

/// Takes the next word, which must have this key, and returns its value.
std::string_view takeField(std::string_view& fields, std::string_view key) {
  std::string_view word = takeUntil(fields, ' ');
  if (const std::string_view found = takeUntil(word, '='); found != key) refuseWord(found);
  return word;
}

/// Returns whether it is the last.
bool readLine(const impl::Model& model, std::string_view line, bool isFirst, Log& log) {
  const std::string_view time = takeUntil(line, ' ');
  const Tick tick = integerIn<Tick>(time);
  if (tick < log.lastTick || tick >= impl::kNever) refuseWord(time);
  log.lastTick = tick;
  const std::string_view verb = takeUntil(line, ' ');
  if (isFirst != (verb == "start")) refuseWord(verb);
  if (isFirst) {
    log.start.seed = integerIn<std::uint64_t>(takeField(line, "seed"));
    if (!line.empty()) log.start.scenario = scenarioNamed(model, unescaped(takeField(line, "scenario")));
  } else if (verb == "end") {
    log.hash = integerIn<std::uint64_t>(takeField(line, "hash"));
  } else {
    log.commands.push_back({tick, commandIn(model, verb, line)});
    forEachUnitIn(log.commands.back().command, [&](impl::UnitId unit) { log.lastMentions[unit.index] = tick; });
  }
  return verb == "end";
}

}  // namespace

std::string_view takeUntil(std::string_view& text, char separator) {
  const std::size_t end = std::min(text.find(separator), text.size());
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return taken;
}

Command readCommand(const impl::Model& model, std::string_view line) {
  const std::string_view verb = takeUntil(line, ' ');
  return commandIn(model, verb, line);
}

Log readLog(const impl::Model& model, std::string_view text) {
  const auto nextLine = [&text] {
    const std::string_view line = takeUntil(text, '\n');
    return line.substr(0, line.find('\r'));
  };
  const std::string_view heading = nextLine();
  const auto isOfFormat = [&](int format) { return heading == std::string(kLogHeading) + std::to_string(format); };
  if (!isOfFormat(1) && !isOfFormat(kLogFormat)) refuse(Msg::HostNotALog, kLogFormat);
  Log log;
  for (std::size_t number = 2; !text.empty(); ++number) {
    try {
      if (!readLine(model, nextLine(), number == 2, log)) continue;
      if (text.find_first_not_of(" \r\n") != std::string_view::npos) refuseWord("end");
      if (!isOfFormat(kLogFormat)) log.hash.reset();
      return log;
    } catch (const UsageError& error) {
      refuse(Msg::HostLogLine, number, error.what());
    }
  }
  refuse(Msg::HostLogCutShort);
}

void World::replay(std::string_view log) {
  const std::shared_ptr<Session> own = session();
  own->insistOn(Mode::Idle);
  own->startReplay(std::make_shared<const Log>(readLog(own->model, log)));
}

}  // namespace gaslab::host
