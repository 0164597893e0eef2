#include "language/load/load.h"

#include <charconv>

namespace gaslab::impl {

namespace {

void loadSeed(const Site& site, const Node& node, std::uint64_t& seed) {
  const char* end = node.text.data() + node.text.size();
  const auto [stop, fault] = std::from_chars(node.text.data(), end, seed);
  if (fault != std::errc() || stop != end)
    site.error(node.source, Msg::ExpectedWholeNumber, "Seed", 0, std::numeric_limits<std::uint64_t>::max());
}

/// Units appear in written order, so their ids are known now.
void nameUnits(const Site& site, ScenarioDef& def) {
  std::map<std::string, UnitId, std::less<>>& ids = site.scope().units;
  for (auto& [name, unit, source] : def.units) {
    nameDefinition(site.model(), unit, name, source);
    note(site.notes(), NameKind::Unit, source, site.setting.scope.index, name, UseRole::Defines);
    checkNewName(site.problems(), name, source);
    const int count = unit.count.value_or(1);
    if (std::ssize(ids) + count > kMaxScenarioUnits)
      return site.error(source, Msg::TooManyOf, "Units", kMaxScenarioUnits);
    site.loader->spend(std::int64_t{count} * static_cast<std::int64_t>(4 + name.size() / 4), source);
    for (int number = 1; number <= count; ++number) {
      const std::string full = unit.count ? name + std::to_string(number) : name;
      if (!ids.emplace(full, UnitId::at(ids.size())).second) return site.error(source, Msg::DuplicateUnit, full);
    }
  }
}

bool isOver(const Expr& number, Number most) { return number.isConstant() && number.constant.number() > most; }

/// It may be in ticks, and so not be worked out yet.
bool readsNothing(const Op& op) {
  return op.code == OpCode::Constant || op.code == OpCode::Ticks || (op.function && op.function->pure);
}

void checkLine(const Site& site, const NetworkDef& network) {
  for (const Expr* each : std::array<const Expr*, 3>{&network.latency, &network.jitter, &network.loss}) {
    if (!std::ranges::all_of(each->code, readsNothing)) site.error(each->source, Msg::NetNotFixed);
  }
  for (const Expr* time : std::array<const Expr*, 2>{&network.latency, &network.jitter}) {
    if (isOver(*time, kMaxLatency)) site.error(time->source, Msg::NetTooSlow, kMaxLatency, time->constant.number());
  }
  // More than a certainty is a slip, which has its own fix.
  if (isOver(network.loss, kMaxLoss) && !isOver(network.loss, kOne))
    site.error(network.loss.source, Msg::NetTooLossy, Readout{kMaxLoss, true});
}

/// Nothing unless it is written as one unit's name.
std::optional<Cell> writtenUnit(const UnitsExpr& unit) {
  if (!unit.given()) return Cell::of(UnitId{0});
  return unit.isConstant() && unit.constant == Cell::of(UnitId::at(unit.constant.second)) ? std::optional(unit.constant)
                                                                                          : std::nullopt;
}

void checkNetwork(const Site& site, const ScenarioDef& def) {
  const std::optional<Cell> client = def.network ? writtenUnit(def.network->client) : std::nullopt;
  if (def.network && !client) return site.error(def.network->client.source, Msg::NetClientNotNamed);
  if (def.network) checkLine(site, *def.network);
  for (const CommandDef& command : def.script) {
    if (command.prediction && (!client || writtenUnit(command.unit) != client))
      site.error(command.source, client ? Msg::NetPredictionOfOther : Msg::NetMissing, "Prediction");
  }
  for (const ExpectDef& expect : def.expect) {
    if (expect.on == Machine::Client && !client) site.error(expect.source, Msg::NetMissing, "On: Client");
  }
}

void finishScenario(const Site& site, ScenarioDef& def) {
  checkNetwork(site, def);
  for (CommandDef& command : def.script) {
    if (command.scope && site.model()[command.scope].variables.empty()) command.scope = {};
  }
  for (const auto& [name, value, source] : def.measures) {
    if (value.type == ValueType::Number || value.type == ValueType::Condition) continue;
    site.error(value.source, Msg::WrongTypeOfTwo, nameOf(ValueType::Number), nameOf(ValueType::Condition),
               nameOf(value.type));
  }
}

void checkResult(const Site& site, const Node& written, const CommandDef& command) {
  const bool suitsApply = command.result == Result::Success || command.result == Result::Refused;
  if (command.verb == Verb::Apply && !suitsApply) site.error(written.source, Msg::ResultOfApply);
  if (command.verb == Verb::Cast && command.result == Result::Refused) site.error(written.source, Msg::ResultOfCast);
}

}  // namespace

void noteLoadout(const Fields& fields, Loadout& loadout) {
  loadout.hasSets = fields["AttributeSets"] != nullptr;
  loadout.hasRotation = fields["Rotation"] != nullptr;
}

void loadPreset(const Site& site, const Declaration& declaration) {
  PresetDef& def = site.loader->edit(PresetId{declaration.index});
  const Fields fields = fieldsOf(site.loader->model, *site.facts, DefKind::Preset, declaration.written, nullptr);
  loadFields(site, recordOf<PresetDef>(), fields, &def);
  noteLoadout(fields, def);
}

void loadEveryUnit(Loader& loader, std::size_t file) {
  int count = 0;
  for (const Given& section : loader.files[file]->sections) {
    if (section.field->name != "EveryUnit") continue;
    const Site site = loader.siteIn(file);
    site.home->name = "EveryUnit";
    // What is written in place gets keys that no other file's has.
    site.home->keys =
        static_cast<std::uint32_t>(hashOfName(loader.files[file]->text->name() + std::to_string(++count)));
    const Record& record = recordOf<EveryUnitDef>();
    const Fields fields = readFields(site.problems(), record, *section.value, section.key->source);
    loadFields(site, record, fields, loader.model.everyUnit.emplace_back(std::make_shared<EveryUnitDef>()).get());
  }
}

void loadCommand(const Site& site, const Fields& fields, CommandDef& command) {
  loadFields(site, recordOf<CommandDef>(), fields, &command);
  const auto verb =
      std::ranges::find_if(kChoices<Verb>, [&](std::string_view name) { return fields[name] != nullptr; });
  if (verb == kChoices<Verb>.end()) return;
  command.verb = static_cast<Verb>(verb - kChoices<Verb>.begin());
  if (const Node* result = fields["Result"]) checkResult(site, *result, command);
  if (command.verb != Verb::Actions) return;
  const auto [known, isNew] = site.home->commandActions.try_emplace(fields["Actions"]);
  if (isNew) {
    const Site inner = site.inNewScope();
    known->second = {loadRoutine(inner, *fields["Actions"]), inner.setting.scope};
  }
  std::tie(command.actions, command.scope) = known->second;
}

void loadScenario(const Site& outer, const Declaration& declaration) {
  const Site site = outer.inNewScope();
  ScenarioDef& def = site.loader->edit(Id<ScenarioDef>{declaration.index});
  const Pair& written = declaration.written;
  const Fields fields = readFields(site.problems(), recordOf<ScenarioDef>(), *written.value, written.key->source);
  loadFields(site, recordOf<ScenarioDef>(), fields, &def);
  if (const Node* seed = fields["Seed"]) loadSeed(site, *seed, def.seed);
  if (const Given* units = fields.find("Units"); units && def.units.empty())
    site.error(units->key->source, Msg::NoUnits);
  if (def.walls.size() > kMaxWalls) site.error(def.walls[kMaxWalls].source, Msg::TooManyOf, "Walls", kMaxWalls);
  nameUnits(site, def);
  site.afterwards([site, &def] { finishScenario(site, def); });
}

}  // namespace gaslab::impl
