// Unreal's curve tables, and their two kinds of file.
#pragma once

#include <map>

#include "core/curve.h"
#include "io/unreal/losses.h"

namespace gaslab::impl {

struct NamedCurve {
  std::string name;
  Source source;
  /// By level.
  std::map<Number, Number> values;
  /// Those that the file names, for it or for its keys.
  std::set<Interpolation> interpolations;
};

using CurveTable = std::vector<NamedCurve>;

/// Whether a header of levels stands above rows with names.
bool looksLikeCurveCsv(const SourceText& file);
/// Whether it is a list of objects, or has `Rows` of `Keys`. A project in JSON is neither.
bool looksLikeCurveJson(const SourceText& file);

// These two throw Refusal.
CurveTable readCurveCsv(const SourceText& file, Losses& losses);
CurveTable readCurveJson(const SourceText& file, Losses& losses);

/// A level that a curve lacks gets the value that the curve has there.
std::string writeCurveCsv(const CurveTable& curves, Interpolation interpolation, Losses& losses);
std::string writeCurveJson(const CurveTable& curves);

/// Of all its curves together.
std::set<Number> levelsOf(const CurveTable& curves);
/// How many significant digits it has.
std::size_t figuresIn(Number number);

/// Reads numbers, and keeps a list of those that have more digits than a Number.
class CurveNumbers {
 public:
  /// `value` is what the text comes to, if it is a number at all. Throws Refusal unless it is a plain one.
  Number take(std::string_view text, std::optional<Number> value, Source source);
  void report(Losses& losses) const { rounded_.report(losses, Msg::ImportRounded); }

 private:
  LossList rounded_;
};

}  // namespace gaslab::impl
