// `past(x, seconds)` is x, with each thing that it reads of a unit recalled in place of being read.
#include "core/hash.h"
#include "core/scoped.h"
#include "language/expr/generator.h"

namespace gaslab::impl {
namespace {

/// The most that it can come to, if it only chooses among constants.
Number mostOf(std::span<const Op> code) {
  Number most;
  for (const Op& op : code) {
    if (op.code != OpCode::Constant && op.code != OpCode::ByLevel && op.code != OpCode::Jump) return kLongestPast;
    if (op.code == OpCode::Constant) most = std::max(most, op.value.number());
  }
  return most;
}

}  // namespace

Generator::Value Generator::past(const Syntax& syntax, ValueType hint) {
  refuseInPast(syntax);
  const std::size_t start = code_->size();
  emitAs(syntax.parts[1], ValueType::Number);
  const Past then{height_ - 1, mostOf(std::span(*code_).subspan(start))};
  if (then.seconds > kLongestPast) fail(syntax.parts[1].source, Msg::PastTooLong, then.seconds, kLongestPast);
  const Scoped inside(past_, &then);
  Value value = emit(syntax.parts[0], hint);
  // A unit is the same one at any time, so it is its place that is meant.
  if (value.type == ValueType::Units && convert(value, ValueType::Point, syntax.parts[0].source))
    value = {ValueType::Point};
  add({.code = OpCode::DropArguments, .count = 1});
  return {value.type};
}

void Generator::refuseInPast(const Syntax& syntax) {
  if (past_) fail(syntax.source, Msg::NotRemembered, model_.sources.excerpt(syntax.source));
}

void Generator::addRead(const Op& read, ValueType type, std::span<const Syntax> arguments, bool areFixed) {
  const bool isPlain = type == ValueType::Number || type == ValueType::Condition || type == ValueType::Point;
  const bool isWhom = type == ValueType::Units && (!read.function || read.function->name == "owner");
  if (!isWhom && type != ValueType::Unknown && (!isPlain || !areFixed)) refuseInPast({.source = read.source});
  if (past_ && isPlain && areFixed) {
    MemoryDef memory{
        0,
        {{{.code = OpCode::Call, .function = model_.registry->findFunction(FunctionKind::Builtin, "SELF")}},
         {},
         read.source,
         type},
        past_->seconds};
    std::vector<Op>& code = memory.reading.code;
    code.insert(code.end(), code_->end() - std::ssize(arguments), code_->end());
    code.push_back(read);
    if (read.code == OpCode::OwnAttribute) code.back().code = OpCode::Attribute;
    Hasher key;
    key.add(static_cast<int>(code.back().code), read.index, read.function ? read.function->name : std::string_view());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      // A name's id depends on how the project was loaded.
      if (read.function->parameters[i].type >= ParameterType::Tag)
        key.add(std::string_view(arguments[i].text), model_.keyOf(setting_.ability));
      else
        key.add(code[i + 1].value.first, code[i + 1].value.second);
    }
    memory.key = key.value();
    const std::uint32_t count =
        read.code == OpCode::OwnAttribute ? 0 : static_cast<std::uint32_t>(arguments.size()) + 1;
    add({.code = OpCode::Recall,
         .count = count,
         .index = height_ - past_->slot,
         .value = {static_cast<std::int64_t>(memory.key)},
         .source = read.source});
    if (!setting_.isTrial) linker_.remember(std::move(memory));
  }
  add(read);
}

}  // namespace gaslab::impl
