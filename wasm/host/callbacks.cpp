#include "callbacks.h"

#include "to_script.h"

namespace gaslab::host::script {
namespace {

Receiver innermost;

class Loan {
 public:
  explicit Loan(Receiver receiver) : outer_(std::exchange(innermost, receiver)) {}
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan() { innermost = outer_; }

 private:
  Receiver outer_;
};

template <class... Arguments>
val resultOf(Receiver receiver, const val& function, const Arguments&... arguments) {
  const Loan loan(receiver);
  val result = function(arguments...);
  if (result.instanceof(val::global("Error"))) throw Thrown(result);
  return result;
}

template <class News>
void readListener(const val& function, std::function<void(const News&)>& into) {
  if (isGiven(function)) into = [function](const News& news) { resultOf({}, function, written(news)); };
}

/// A double cannot hold every Number, so a point that comes back as it went is left exact.
template <class Pending>
Point exactly(const val& given, const Pending& pending) {
  const auto point = as<Point>(given, "Its point");
  for (const Point known : {pending.from, pending.to}) {
    if (given["x"].strictlyEquals(written(known.x)) && given["y"].strictlyEquals(written(known.y))) return known;
  }
  return point;
}

void readPhysics(const val& adjust, const val& block, Listeners& into) {
  if (isGiven(adjust)) {
    into.adjustMove = [adjust](const PendingMove& move) -> std::optional<Obstacle> {
      const val result = resultOf({}, adjust, written(move));
      if (!isGiven(result)) return std::nullopt;
      const bool slides = as<Obstacle>(result, "Its result").slides;
      return Obstacle{exactly(result["at"], move), slides};
    };
  }
  if (!isGiven(block)) return;
  into.blockFlight = [block](const PendingFlight& flight) {
    const val result = resultOf({}, block, written(flight));
    return isGiven(result) ? std::optional(exactly(result, flight)) : std::nullopt;
  };
}

void setRun(const val& function, ActionDef& def) {
  def.run = [function](Commands& world, const Call& call) { resultOf({&world, &world}, function, written(call)); };
}

void setRun(const val& function, SearchDef& def) {
  def.run = [function](const Queries& world, const Call& call) {
    return as<std::vector<UnitId>>(resultOf({&world}, function, written(call)), "Its result");
  };
}

void setRun(const val& function, CalculationDef& def) {
  def.run = [function](const Values& arguments, void* userData) {
    return as<Number>(resultOf({}, function, written(arguments), written(userData)), "Its result");
  };
}

template <class Def>
void readDefinitions(const val& list, const char* fieldsName, std::vector<FieldDef> Def::* fields,
                     std::vector<Def>& into) {
  for (const val& item : itemsOf(list, "Each kind of extension")) {
    Def& def = into.emplace_back();
    Fields(item, "Each extension")("name", def.name)("help", def.help)(fieldsName, def.*fields);
    if (isGiven(item["run"])) setRun(item["run"], def);
  }
}

}  // namespace

Receiver lent() { return innermost; }

void read(const val& value, const char* /*what*/, Listeners& into) {
  readListener(value["onEvent"], into.onEvent);
  readListener(value["onCue"], into.onCue);
  readListener(value["onTag"], into.onTag);
  readListener(value["onAttribute"], into.onAttribute);
  readPhysics(value["adjustMove"], value["blockFlight"], into);
  const val adjust = value["adjustBase"];
  if (!isGiven(adjust)) return;
  into.adjustBase = [adjust](const PendingChange& change) {
    const val result = resultOf({}, adjust, written(change));
    // A double cannot hold every Number, so one that comes back as it went is left exact.
    return result.strictlyEquals(written(change.to)) ? change.to : as<Number>(result, "Its result");
  };
}

Extensions extensionsIn(const val& value) {
  Extensions into;
  readDefinitions(value["actions"], "fields", &ActionDef::fields, into.actions);
  readDefinitions(value["searches"], "fields", &SearchDef::fields, into.searches);
  readDefinitions(value["calculations"], "parameters", &CalculationDef::parameters, into.calculations);
  Fields(value, "The extensions")("allowsStandIns", into.allowsStandIns);
  return into;
}

}  // namespace gaslab::host::script
