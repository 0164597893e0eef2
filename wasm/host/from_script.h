// Reads the host API's arguments. One of the wrong type or out of range throws UsageError, which names it `what`.
#pragma once

#include <emscripten/val.h>

#include "arguments.h"
#include "gaslab/host.h"

namespace gaslab::host::script {

using bindings::isGiven;
using bindings::itemsOf;
using emscripten::val;
using Bytes = std::vector<std::uint8_t>;

void read(const val& value, const char* what, bool& into);
void read(const val& value, const char* what, int& into);
void read(const val& value, const char* what, std::uint64_t& into);
void read(const val& value, const char* what, std::string& into);
/// Rounded to the nearest millionth.
void read(const val& value, const char* what, Number& into);
void read(const val& value, const char* what, Point& into);
void read(const val& value, const char* what, Values& into);
void read(const val& value, const char* what, Bytes& into);
void read(const val& value, const char* what, FieldType& into);
void read(const val& value, const char* what, Snapshot& into);
/// A world's `userData` stays in JavaScript.
inline void read(const val& /*value*/, const char* /*what*/, void*& /*into*/) {}
/// It may be left out, as may any of its fields.
template <ListsFields Record>
void read(const val& value, const char* what, Record& into);

template <class Subject>
void read(const val& value, const char* what, Id<Subject>& into) {
  if (isGiven(value)) read(value, what, into.value);
}

template <class Item>
void read(const val& value, const char* what, std::vector<Item>& into) {
  for (const val& item : itemsOf(value, what)) read(item, what, into.emplace_back());
}

template <class Item>
void read(const val& value, const char* what, std::optional<Item>& into) {
  if (isGiven(value)) read(value, what, into.emplace());
}

template <class Type>
Type as(const val& value, const char* what) {
  Type result{};
  read(value, what, result);
  return result;
}

/// Reads an object's fields. One that is absent keeps its default.
class Fields {
 public:
  Fields(const val& object, const char* what);

  template <class Type>
  const Fields& operator()(const char* name, Type& into) const {
    if (const val field = object_[name]; isGiven(field)) read(field, name, into);
    return *this;
  }

 private:
  val object_;
};

template <ListsFields Record>
void read(const val& value, const char* what, Record& into) {
  forEachField(into, Fields(value, what));
}

}  // namespace gaslab::host::script
