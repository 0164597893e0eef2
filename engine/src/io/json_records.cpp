#include "io/json_records.h"

#include <initializer_list>

#include "model/model.h"

namespace gaslab::impl {

// These are found through JsonWriter's namespace, so they cannot be in an anonymous one.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static void writeJson(JsonWriter& json, Severity choice) { json.word(choice, {"error", "warning"}); }
void writeJson(JsonWriter& json, NameKind kind) { json.value(kNameKinds.at(static_cast<std::size_t>(kind))); }

static void writeJson(JsonWriter& json, GrantKind choice) {
  json.word(choice, {"fixed", "effect", "ability", "death"});
}
static void writeJson(JsonWriter& json, LaneKind choice) {
  json.word(choice, {"ability", "effect", "tag", "attribute", "cue"});
}
static void writeJson(JsonWriter& json, ShapeKind choice) { json.word(choice, {"circle", "box", "cone"}); }
static void writeJson(JsonWriter& json, Motion choice) { json.word(choice, {"still", "walk", "dash", "pushed"}); }
static void writeJson(JsonWriter& json, ZoneKind choice) { json.word(choice, {"area", "aura"}); }
static void writeJson(JsonWriter& json, FlashKind choice) {
  json.word(choice, {"damage", "heal", "absorb", "cue", "lastingCue", "search", "failed", "death"});
}
static void writeJson(JsonWriter& json, EventKind kind) { json.value(nameOf(kind)); }
void writeJson(JsonWriter& json, Aggregation choice) { json.value(wordFor(choice)); }
static void writeJson(JsonWriter& json, Operation choice) { json.value(wordFor(choice)); }
static void writeJson(JsonWriter& json, Targeting choice) { json.value(wordFor(choice)); }

void writeJson(JsonWriter& json, const Place& place) {
  json.object("file", place.file, "line", place.line, "column", place.column, "endLine", place.endLine, "endColumn",
              place.endColumn);
}

void writeJson(JsonWriter& json, const Message& message) {
  json.object("code", message.code, "args", message.args, "text", message.text);
}

void writeJson(JsonWriter& json, const Look& look) { json.object("color", look.color, "icon", look.icon); }

void writeJson(JsonWriter& json, const Diagnostic& diagnostic) {
  json.object("severity", diagnostic.severity, "message", diagnostic.message, "place", diagnostic.place, "tick",
              diagnostic.tick);
}

static void writeJson(JsonWriter& json, const Definition& definition) {
  json.object("kind", definition.kind, "name", definition.name, "description", definition.description, "look",
              definition.look, "place", definition.place);
}

static void writeJson(JsonWriter& json, const UnitInfo& unit) {
  json.object("name", unit.name, "team", unit.team, "owner", unit.owner, "look", unit.look, "place", unit.place,
              "startX", unit.startX, "startY", unit.startY);
}

void writeJson(JsonWriter& json, const Expectation& expectation) {
  json.object("tick", expectation.tick, "passed", expectation.passed, "text", expectation.text, "detail",
              expectation.detail, "place", expectation.place);
}

static void writeJson(JsonWriter& json, const Measure& measure) {
  json.object("name", measure.name, "value", measure.value);
}

static void writeJson(JsonWriter& json, const RunSummary& run) {
  json.object("scenario", run.scenario, "seed", run.seed, "tickRate", run.tickRate, "aggregation", run.aggregation,
              "lastTick", run.lastTick, "completed", run.completed, "passed", run.passed, "hash", run.hash,
              "eventCount", run.eventCount, "units", run.units, "expectations", run.expectations, "measures",
              run.measures, "diagnostics", run.diagnostics);
}

static void writeJson(JsonWriter& json, FigureKind choice) {
  json.word(choice, {"measure", "checks", "death", "dealt", "taken", "healed", "final", "casts", "failures", "uptime",
                     "lowest", "highest"});
}

static void writeJson(JsonWriter& json, const RunFigure& figure) {
  json.object("unit", figure.unit, "kind", figure.kind, "name", figure.name, "value", figure.value);
}

static void writeJson(JsonWriter& json, const TraceEvent& event) {
  json.object("id", event.id, "tick", event.tick, "kind", event.kind, "cause", event.cause, "unit", event.unit, "other",
              event.other, "subject", event.subject, "amount", event.amount, "isEndless", event.isEndless, "message",
              event.message, "place", event.place);
}

static void writeJson(JsonWriter& json, const Lane& lane) {
  json.object("unit", lane.unit, "kind", lane.kind, "name", lane.name, "look", lane.look, "rows", lane.rows, "place",
              lane.place, "passive", lane.passive);
}

static void writeJson(JsonWriter& json, const TagGrant& grant) {
  json.object("tag", grant.tag, "kind", grant.kind, "name", grant.name, "source", grant.source, "event", grant.event,
              "place", grant.place);
}

static void writeJson(JsonWriter& json, const Check& check) {
  json.object("passed", check.passed, "message", check.message, "place", check.place, "grants", check.grants);
}

static void writeJson(JsonWriter& json, const ModifierRow& row) {
  json.object("effect", row.effect, "source", row.source, "operation", row.operation, "magnitude", row.magnitude,
              "stacks", row.stacks, "ignored", row.ignored, "event", row.event, "place", row.place);
}

static void writeJson(JsonWriter& json, const ValueStep& step) {
  json.object("message", step.message, "result", step.result);
}

static void writeJson(JsonWriter& json, const BaseChange& change) {
  json.object("tick", change.tick, "before", change.before, "after", change.after, "message", change.message, "event",
              change.event, "place", change.place);
}

static void writeJson(JsonWriter& json, const ValueInput& input) {
  json.object("unit", input.unit, "attribute", input.attribute, "value", input.value);
}

static void writeJson(JsonWriter& json, const ValueExplanation& why) {
  json.object("unit", why.unit, "attribute", why.attribute, "tick", why.tick, "base", why.base, "current", why.current,
              "baseFormula", why.baseFormula, "formula", why.formula, "rows", why.rows, "steps", why.steps, "inputs",
              why.inputs, "changes", why.changes, "earlierChanges", why.earlierChanges, "place", why.place);
}

static void writeJson(JsonWriter& json, const EventExplanation& why) {
  json.object("chain", why.chain, "checks", why.checks);
}

static void writeJson(JsonWriter& json, const AttributeState& attribute) {
  json.object("name", attribute.name, "base", attribute.base, "current", attribute.current, "max", attribute.max);
}

static void writeJson(JsonWriter& json, const VariableState& variable) {
  json.object("name", variable.name, "value", variable.value);
}

static void writeJson(JsonWriter& json, const EffectState& effect) {
  json.object("name", effect.name, "look", effect.look, "source", effect.source, "level", effect.level, "stacks",
              effect.stacks, "remaining", effect.remaining, "active", effect.active, "shield", effect.shield,
              "variables", effect.variables, "checks", effect.checks, "event", effect.event, "place", effect.place);
}

static void writeJson(JsonWriter& json, const AbilityState& ability) {
  json.object("name", ability.name, "look", ability.look, "level", ability.level, "targeting", ability.targeting,
              "passive", ability.passive, "active", ability.active, "cooldown", ability.cooldown, "charges",
              ability.charges, "maxCharges", ability.maxCharges, "grantedBy", ability.grantedBy, "clips", ability.clips,
              "variables", ability.variables, "event", ability.event, "place", ability.place);
}

static void writeJson(JsonWriter& json, const RotationEntry& entry) {
  json.object("ability", entry.ability, "checks", entry.checks, "place", entry.place);
}

static void writeJson(JsonWriter& json, const UnitState& unit) {
  json.object("present", unit.present, "alive", unit.alive, "level", unit.level, "x", unit.x, "y", unit.y, "attributes",
              unit.attributes, "tags", unit.tags, "effects", unit.effects, "abilities", unit.abilities, "variables",
              unit.variables, "busy", unit.busy, "rotation", unit.rotation);
}

static void writeJson(JsonWriter& json, const Shape& shape) {
  json.object("kind", shape.kind, "x", shape.x, "y", shape.y, "facing", shape.facing, "radius", shape.radius, "length",
              shape.length, "width", shape.width, "angle", shape.angle);
}

static void writeJson(JsonWriter& json, const ArenaEffect& effect) {
  json.object("name", effect.name, "look", effect.look, "stacks", effect.stacks, "active", effect.active);
}

static void writeJson(JsonWriter& json, const ArenaUnit& unit) {
  json.object("unit", unit.unit, "x", unit.x, "y", unit.y, "facing", unit.facing, "alive", unit.alive, "bars",
              unit.bars, "shield", unit.shield, "casting", unit.casting, "effects", unit.effects, "motion", unit.motion,
              "toX", unit.toX, "toY", unit.toY);
}

static void writeJson(JsonWriter& json, const ArenaProjectile& projectile) {
  json.object("name", projectile.name, "look", projectile.look, "owner", projectile.owner, "x", projectile.x, "y",
              projectile.y, "heading", projectile.heading, "radius", projectile.radius, "event", projectile.event);
}

static void writeJson(JsonWriter& json, const ArenaZone& zone) {
  json.object("kind", zone.kind, "name", zone.name, "look", zone.look, "owner", zone.owner, "shape", zone.shape,
              "event", zone.event);
}

static void writeJson(JsonWriter& json, const ArenaFlash& flash) {
  json.object("kind", flash.kind, "tick", flash.tick, "unit", flash.unit, "amount", flash.amount, "text", flash.text,
              "look", flash.look, "shape", flash.shape, "event", flash.event);
}

static void writeJson(JsonWriter& json, const ArenaFrame& frame) {
  json.object("tick", frame.tick, "units", frame.units, "projectiles", frame.projectiles, "zones", frame.zones,
              "flashes", frame.flashes);
}

static void writeJson(JsonWriter& json, const ArenaBounds& bounds) {
  json.object("minX", bounds.minX, "minY", bounds.minY, "maxX", bounds.maxX, "maxY", bounds.maxY);
}

// NOLINTEND(misc-use-anonymous-namespace)

}  // namespace gaslab::impl

namespace gaslab {

std::string toJson(const Project& project, const std::vector<Definition>& definitions) {
  impl::JsonWriter json;
  json.object("ok", project.ok(), "description", project.description(), "diagnostics", project.diagnostics(),
              "scenarios", project.scenarios(), "definitions", definitions);
  return std::move(json.text);
}

std::string jsonString(std::string_view text) { return impl::jsonOf(text); }
std::string toJson(const Project& project) { return toJson(project, project.definitions()); }
std::string toJson(const RunSummary& summary) { return impl::jsonOf(summary); }
std::string toJson(const std::vector<Lane>& lanes) { return impl::jsonOf(lanes); }
std::string toJson(const std::vector<TraceEvent>& events) { return impl::jsonOf(events); }
std::string toJson(const std::vector<RunFigure>& figures) { return impl::jsonOf(figures); }
std::string toJson(const UnitState& state) { return impl::jsonOf(state); }
std::string toJson(const ArenaFrame& frame) { return impl::jsonOf(frame); }
std::string toJson(const ArenaBounds& bounds) { return impl::jsonOf(bounds); }
std::string toJson(const ValueExplanation& explanation) { return impl::jsonOf(explanation); }
std::string toJson(const EventExplanation& explanation) { return impl::jsonOf(explanation); }

}  // namespace gaslab
