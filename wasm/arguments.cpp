#include "arguments.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gaslab::bindings {
namespace {

/// Up to here a JavaScript number holds every whole number.
constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;

double numberFrom(const val& value, const std::string& what) {
  if (!value.isNumber() || std::isnan(value.as<double>())) refuse(what, "a number");
  return value.as<double>();
}

std::int64_t wholeFrom(const val& value, const std::string& what, std::int64_t most) {
  const double number = numberFrom(value, what);
  if (number < 0 || number > static_cast<double>(most) || number != std::floor(number)) {
    refuse(what, "a whole number from 0 to " + std::to_string(most));
  }
  return static_cast<std::int64_t>(number);
}

void requireObject(const val& value, const std::string& what) {
  if (!isGiven(value) || value.typeOf().as<std::string>() != "object") refuse(what, "an object");
}

Number levelFrom(const val& value) {
  constexpr double kHighest = 1e6;
  const double level = numberFrom(value, "level");
  if (level < 0 || level > kHighest) refuse("level", "from 0 to 1000000");
  return Number::nearest(level);
}

Limits limitsFrom(const val& object) {
  requireObject(object, "limits");
  Limits limits;
  if (const val ticks = object["ticks"]; isGiven(ticks)) limits.ticks = indexFrom(ticks, "limits.ticks");
  for (const auto& [name, member] :
       {std::pair{"units", &Limits::units}, {"steps", &Limits::steps}, {"events", &Limits::events}}) {
    if (const val most = object[name]; isGiven(most))
      limits.*member = wholeFrom(most, std::string("limits.") + name, kLargestExact);
  }
  return limits;
}

Spelling spellingFrom(const val& given) {
  return isGiven(given) ? choiceFrom<Spelling>(given, "An override's spelling", "plain, percentage or bracketed")
                        : Spelling::Plain;
}

std::vector<Override> overridesFrom(const val& list) {
  std::vector<Override> overrides;
  for (const val& item : itemsOf(list, "overrides")) {
    const Number value = numberIn(item, "value");
    overrides.push_back({textFrom(item["name"], "An override's name"), value, spellingFrom(item["spelling"])});
  }
  return overrides;
}

}  // namespace

void refuse(const std::string& what, const std::string& wanted) { throw UsageError(what + " must be " + wanted + '.'); }

bool flagFrom(const val& value, const std::string& what) {
  if (!value.isTrue() && !value.isFalse()) refuse(what, "true or false");
  return value.isTrue();
}

Number numberIn(const val& object, const std::string& name) {
  constexpr double kMost = 1e12;
  const val value = isGiven(object) ? object[name] : val::undefined();
  if (!value.isNumber() || !(std::abs(value.as<double>()) <= kMost)) refuse(name, "a number from -1e12 to 1e12");
  return Number::nearest(value.as<double>());
}

std::string textFrom(const val& value, const std::string& what) {
  if (!value.isString()) refuse(what, "a string");
  return value.as<std::string>();
}

std::int32_t indexFrom(const val& value, const std::string& what) {
  return static_cast<std::int32_t>(wholeFrom(value, what, std::numeric_limits<std::int32_t>::max()));
}

std::uint64_t idFrom(const val& value, const std::string& what) {
  return static_cast<std::uint64_t>(wholeFrom(value, what, kLargestExact));
}

Tick tickFrom(const val& value) {
  return static_cast<Tick>(std::clamp<double>(numberFrom(value, "tick"), 0, std::numeric_limits<Tick>::max()));
}

std::vector<std::uint8_t> bytesFrom(const val& value, const std::string& what) {
  if (!value.instanceof(val::global("Uint8Array"))) refuse(what, "a Uint8Array");
  return emscripten::convertJSArrayToNumberVector<std::uint8_t>(value);
}

std::vector<val> itemsOf(const val& list, const std::string& what) {
  if (!list.isArray() && !list.instanceof(val::global("Int32Array"))) refuse(what, "an array");
  return emscripten::vecFromJSArray<val>(list);
}

SourceFile fileFrom(const val& file) {
  requireObject(file, "Each file");
  return {textFrom(file["name"], "A file's name"), textFrom(file["text"], "A file's text")};
}

std::vector<SourceFile> filesFrom(const val& list) {
  std::vector<SourceFile> files;
  for (const val& file : itemsOf(list, "files")) files.push_back(fileFrom(file));
  return files;
}

FileChanges changesFrom(const val& object) {
  requireObject(object, "changes");
  FileChanges changes{filesFrom(object["written"])};
  for (const val& name : itemsOf(object["deleted"], "deleted")) changes.deleted.push_back(textFrom(name, "Each name"));
  return changes;
}

RunOptions optionsFrom(const val& object) {
  requireObject(object, "options");
  RunOptions options;
  if (const val given = object["scenario"]; isGiven(given)) options.scenario = textFrom(given, "scenario");
  if (const val given = object["seed"]; isGiven(given)) options.seed = wholeFrom(given, "seed", kLargestExact);
  if (const val given = object["level"]; isGiven(given)) options.level = levelFrom(given);
  if (const val given = object["aggregation"]; isGiven(given))
    options.aggregation = choiceFrom<Aggregation>(given, "aggregation", "Standard, Summed or Sequential");
  if (const val given = object["cues"]; isGiven(given)) options.cues = flagFrom(given, "cues");
  if (const val given = object["trace"]; isGiven(given)) options.trace = flagFrom(given, "trace");
  if (const val given = object["limits"]; isGiven(given)) options.limits = limitsFrom(given);
  if (const val given = object["overrides"]; isGiven(given)) options.overrides = overridesFrom(given);
  return options;
}

EventFilter filterFrom(const val& object) {
  requireObject(object, "filter");
  EventFilter filter;
  if (const val given = object["unit"]; isGiven(given)) filter.unit = indexFrom(given, "unit");
  if (const val given = object["text"]; isGiven(given)) filter.text = textFrom(given, "text");
  if (!isGiven(object["kinds"])) return filter;
  filter.kinds.emplace();
  for (const val& item : itemsOf(object["kinds"], "kinds")) {
    const std::string name = textFrom(item, "Each kind");
    const std::optional<EventKind> kind = eventKindNamed(name);
    if (!kind) refuse("The kind '" + name + "'", "one of EVENT_KINDS");
    filter.kinds->push_back(*kind);
  }
  return filter;
}

}  // namespace gaslab::bindings
