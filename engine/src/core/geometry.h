// Points and shapes on the plane, in integers.
#pragma once

#include "core/fixed.h"
#include "core/state_fields.h"
#include "gaslab/arena.h"

namespace gaslab::impl {

/// No coordinate or length goes past this, so that products of two fit in 128 bits with room to spare.
inline constexpr Number kFurthest = Number::whole(1'000'000'000);

/// A place, or a direction of any length. Directions are never normalised, as that would round them.
struct Point {
  Number x;
  Number y;

  bool operator==(const Point&) const = default;

  GASLAB_STATE((x, y), ())
};

inline constexpr Point kEast{kOne, kZero};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

Number withinWorld(Number coordinate);
Point withinWorld(Point point);
Number distanceBetween(Point a, Point b);
/// `distance` from one place toward another, which is east of it if they are the same.
Point stepToward(Point from, Point to, Number distance);
/// The same as comparing the rounded distance, without a square root.
bool isWithin(Point a, Point b, Number distance);
/// From one place to another, or `fallback` if they are the same.
Point directionTo(Point from, Point to, Point fallback);
Point directionOf(Number degrees);
Point rotated(Point direction, Number degrees);
/// Anticlockwise from +x: above -180, and 180 at most.
Number degreesOf(Point direction);
/// The same, from one direction to another.
Number turnBetween(Point from, Point to);

/// A place with a heading. Its own coordinates are x forward and y to the left.
class Axes {
 public:
  Axes(Point origin, Point direction);
  Point toWorld(Point local) const;
  Point toLocal(Point world) const;

 private:
  Point origin_;
  Point direction_;
  Wide length_;
};

/// A shape with its numbers worked out. It includes its edge.
struct Figure {
  ShapeKind kind = ShapeKind::Circle;
  Point center;
  Point facing = kEast;
  Number radius;
  Point size;
  Number angle;

  bool contains(Point point) const;
  /// Whether any of a disc is in it.
  bool touches(Point middle, Number discRadius) const;
  /// The radius of a circle that holds all of it.
  Number reach() const;
  Shape toShape() const;

  GASLAB_STATE((kind, center, facing, radius, size, angle), ())
};

}  // namespace gaslab::impl
