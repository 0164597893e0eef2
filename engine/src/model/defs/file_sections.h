// The records that only describe how something is written, and load into no struct of their own.
#pragma once

#include "model/describe.h"

namespace gaslab::impl {

/// The top level of a file.
struct FileSections {
  static void describe(Schema<FileSections>& s);
};

/// The ways to write a number as a map.
struct MagnitudeForms {
  static void describe(Schema<MagnitudeForms>& s);
};

struct ScalableFloatForm {
  static void describe(Schema<ScalableFloatForm>& s);
};

struct AttributeBasedForm {
  static void describe(Schema<AttributeBasedForm>& s);
};

struct TagQueryForm {
  static void describe(Schema<TagQueryForm>& s);
};

/// What `Use` takes.
inline constexpr std::array<std::string_view, 1> kLibraries{"Combat"};

/// The only version of the file format so far.
inline constexpr int kFormatVersion = 1;

}  // namespace gaslab::impl
