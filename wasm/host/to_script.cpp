#include "to_script.h"

#include <emscripten/bind.h>

#include <array>

namespace gaslab::host::script {
namespace {

class Object {
 public:
  template <class Type>
  Object& operator()(const char* name, const Type& value) {
    object_.set(name, written(value));
    return *this;
  }
  val done() const { return object_; }

 private:
  val object_ = val::object();
};

template <class Enum, class... Words>
std::string_view wordFor(Enum choice, Words... words) {
  return std::array{words...}.at(static_cast<std::size_t>(choice));
}

}  // namespace

val written(CastResult result) {
  return written(wordFor(result, "Success", "FailHasActivated", "FailTagRequirement", "FailCost", "FailCooldown",
                         "FailOtherReason"));
}

val written(const Point& point) { return Object()("x", point.x)("y", point.y).done(); }

/// Made from entries, so that a name such as `__proto__` is a name like any other.
val written(const Values& values) {
  val entries = val::array();
  for (const auto& [name, value] : values) {
    const val converted = std::visit([](const auto& held) { return written(held); }, value);
    entries.call<void>("push", val::array(std::vector{written(name), converted}));
  }
  return val::global("Object").call<val>("fromEntries", entries);
}

val written(const Applied& applied) { return Object()("landed", applied.landed)("instance", applied.instance).done(); }

val written(const UnitView& unit) {
  Object object;
  object("name", unit.name)("team", unit.team)("present", unit.present)("alive", unit.alive)("level", unit.level);
  return object("position", unit.position)("facing", unit.facing)("owner", unit.owner).done();
}

val written(const EffectView& effect) {
  Object object;
  object("instance", effect.instance)("name", effect.name)("source", effect.source)("level", effect.level);
  return object("stacks", effect.stacks)("remaining", effect.remaining)("active", effect.active).done();
}

val written(const AbilityView& ability) {
  Object object;
  object("granted", ability.granted)("active", ability.active)("level", ability.level);
  return object("cooldown", ability.cooldown)("charges", ability.charges).done();
}

val written(const ProjectileView& projectile) {
  Object object;
  object("serial", projectile.serial)("name", projectile.name)("look", projectile.look);
  return object("owner", projectile.owner)("position", projectile.position).done();
}

val written(const Shape& shape) {
  Object object;
  object("kind", wordFor(shape.kind, "circle", "box", "cone"))("x", shape.x)("y", shape.y)("facing", shape.facing);
  return object("radius", shape.radius)("length", shape.length)("width", shape.width)("angle", shape.angle).done();
}

val written(const AreaView& area) {
  return Object()("serial", area.serial)("name", area.name)("owner", area.owner)("shape", area.shape).done();
}

val written(const Event& event) {
  Object object;
  object("kind", nameOf(event.kind))("tick", event.tick)("unit", event.unit)("other", event.other);
  return object("subject", event.subject)("amount", event.amount).done();
}

val written(const Cue& cue) {
  Object object;
  object("phase", wordFor(cue.phase, "Instant", "Start", "End"))("tick", cue.tick)("name", cue.name);
  return object("unit", cue.unit)("source", cue.source)("serial", cue.serial)("parameters", cue.parameters).done();
}

val written(const TagChange& change) {
  Object object;
  object("unit", change.unit)("tag", change.tag)("name", change.name);
  return object("added", change.added)("count", change.count).done();
}

val written(const AttributeChange& change) {
  Object object;
  object("unit", change.unit)("attribute", change.attribute)("name", change.name);
  object("baseBefore", change.baseBefore)("base", change.base);
  return object("currentBefore", change.currentBefore)("current", change.current).done();
}

val written(const PendingChange& change) {
  return Object()("unit", change.unit)("attribute", change.attribute)("from", change.from)("to", change.to).done();
}

val written(const Call& call) {
  Object fields;
  fields("arguments", call.arguments)("self", call.self)("target", call.target)("point", call.point);
  val object = fields("level", call.level).done();
  object.set("userData", userDataAt(call.userData));
  return object;
}

val written(const Place& place) {
  Object object;
  object("file", place.file)("line", place.line)("column", place.column);
  return object("endLine", place.endLine)("endColumn", place.endColumn).done();
}

val written(const Message& message) {
  return Object()("code", message.code)("args", message.args)("text", message.text).done();
}

val written(const Diagnostic& diagnostic) {
  Object object;
  object("severity", wordFor(diagnostic.severity, "error", "warning"))("message", diagnostic.message);
  return object("place", diagnostic.place)("tick", diagnostic.tick).done();
}

val written(const Snapshot& snapshot) { return val(snapshot); }

}  // namespace gaslab::host::script
