#include "core/geometry.h"

#include <algorithm>

namespace gaslab::impl {
namespace {

constexpr Wide kSeriesOne = 1'000'000'000'000'000'000;
constexpr Wide kSeriesPi = 3'141'592'653'589'793'238;
/// Directions are about this long, in millionths, so that their length is known to 12 digits.
constexpr Wide kDirectionLength = 1'000'000'000'000;
constexpr Number kRightAngle = Number::whole(90);

Wide dot(Point a, Point b) { return Wide{a.x.millionths} * b.x.millionths + Wide{a.y.millionths} * b.y.millionths; }
Wide cross(Point a, Point b) { return Wide{a.x.millionths} * b.y.millionths - Wide{a.y.millionths} * b.x.millionths; }
Number ratio(Wide dividend, Wide divisor) { return Arithmetic{}.narrow(roundedQuotient(dividend, divisor)); }

/// By Taylor's series, for 0 to 90 degrees.
Number scaledSine(Number degrees) {
  const Wide radians = kSeriesPi * degrees.millionths / Number::whole(180).millionths;
  const Wide square = radians * radians / kSeriesOne;
  Wide sum = 0;
  Wide term = radians;
  for (Wide n = 2; term != 0; n += 2) {
    sum += term;
    term = -term * square / kSeriesOne / (n * (n + 1));
  }
  return ratio(sum, kSeriesOne / kDirectionLength);
}

/// In degrees, by Gregory's series, for a slope of 0 to 1.
Number arcTangent(Wide rise, Wide run) {
  // Turning a steep one by 45 degrees keeps the series short.
  const bool isSteep = 2 * rise > run;
  const Wide slope = isSteep ? (rise - run) * kSeriesOne / (rise + run) : rise * kSeriesOne / run;
  const Wide square = slope * slope / kSeriesOne;
  Wide sum = isSteep ? kSeriesPi / 4 : 0;
  for (Wide n = 1, power = slope; power != 0; n += 2, power = -power * square / kSeriesOne) sum += power / n;
  return ratio(sum * Number::whole(180).millionths, kSeriesPi);
}

/// The same direction, stretched by a whole factor.
Point lengthened(Point direction) {
  const Wide longest = std::max(absolute(direction.x), absolute(direction.y)).millionths;
  if (longest == 0) return lengthened(kEast);
  const auto factor = static_cast<std::int64_t>(std::max<Wide>(1, kDirectionLength / longest));
  return {{direction.x.millionths * factor}, {direction.y.millionths * factor}};
}

bool isInsideOpening(Point local, Number angle) {
  const Number half = scaled(angle, 1, 2);
  if (half >= Number::whole(180)) return true;
  if (half < kRightAngle && local.x < kZero) return false;
  // How far the point lies past the edge; rounding the local coordinates can put it one millionth out.
  return ratio(cross(directionOf(half), {local.x, absolute(local.y)}), kDirectionLength).millionths <= 1;
}

}  // namespace

Number withinWorld(Number coordinate) { return std::clamp(coordinate, -kFurthest, kFurthest); }

Point withinWorld(Point point) { return {withinWorld(point.x), withinWorld(point.y)}; }

Number distanceBetween(Point a, Point b) { return {static_cast<std::int64_t>(roundedRoot(dot(a - b, a - b)))}; }

bool isWithin(Point a, Point b, Number distance) {
  const Point gap = a - b;
  if (absolute(gap.x) > distance || absolute(gap.y) > distance) return false;
  return dot(gap, gap) <= Wide{distance.millionths} * distance.millionths + distance.millionths;
}

Point directionTo(Point from, Point to, Point fallback) { return from == to ? fallback : to - from; }

Point directionOf(Number degrees) {
  const std::int64_t turn = Arithmetic{}.modulo(degrees, Number::whole(360)).millionths;
  const Number rest{turn % kRightAngle.millionths};
  Point direction{scaledSine(kRightAngle - rest), scaledSine(rest)};
  for (std::int64_t i = 0; i < turn / kRightAngle.millionths; ++i) direction = {-direction.y, direction.x};
  return direction;
}

Point rotated(Point direction, Number degrees) {
  return degrees == kZero ? direction : Axes({}, direction).toWorld(directionOf(degrees));
}

Number degreesOf(Point direction) {
  const Wide across = absolute(direction.x).millionths;
  const Wide up = absolute(direction.y).millionths;
  if (across == 0 && up == 0) return kZero;
  const Number acute = up > across ? kRightAngle - arcTangent(across, up) : arcTangent(up, across);
  const Number upper = direction.x < kZero ? Number::whole(180) - acute : acute;
  return direction.y < kZero && upper < Number::whole(180) ? -upper : upper;
}

Number turnBetween(Point from, Point to) { return degreesOf(Axes({}, from).toLocal(lengthened(to))); }

Point stepToward(Point from, Point to, Number distance) {
  return Axes(from, to - from).toWorld({withinWorld(distance), kZero});
}

Axes::Axes(Point origin, Point direction)
    : origin_(origin), direction_(lengthened(direction)), length_(roundedRoot(dot(direction_, direction_))) {}

Point Axes::toWorld(Point local) const {
  const Point mirrored{direction_.x, -direction_.y};
  return withinWorld(origin_ + Point{ratio(dot(mirrored, local), length_), ratio(cross(mirrored, local), length_)});
}

Point Axes::toLocal(Point world) const {
  return {ratio(dot(direction_, world - origin_), length_), ratio(cross(direction_, world - origin_), length_)};
}

bool Figure::contains(Point point) const {
  if (!isWithin(center, point, reach())) return false;
  if (kind == ShapeKind::Circle) return true;
  const Point local = Axes(center, facing).toLocal(point);
  if (kind == ShapeKind::Cone) return isInsideOpening(local, angle);
  return absolute(local.x) <= scaled(size.x, 1, 2) && absolute(local.y) <= scaled(size.y, 1, 2);
}

bool Figure::touches(Point middle, Number discRadius) const {
  if (discRadius == kZero) return contains(middle);
  if (!isWithin(center, middle, reach() + discRadius)) return false;
  if (kind == ShapeKind::Circle) return true;
  const Point local = Axes(center, facing).toLocal(middle);
  const Point left{local.x, absolute(local.y)};
  if (kind == ShapeKind::Box) {
    const Point half{absolute(scaled(size.x, 1, 2)), absolute(scaled(size.y, 1, 2))};
    return isWithin({std::clamp(left.x, -half.x, half.x), std::min(left.y, half.y)}, left, discRadius);
  }
  const Point alongSide = Axes({}, directionOf(scaled(angle, 1, 2))).toLocal(left);
  return isInsideOpening(local, angle) ||
         isWithin({std::clamp(alongSide.x, kZero, absolute(radius)), kZero}, alongSide, discRadius);
}

Number Figure::reach() const { return kind == ShapeKind::Box ? scaled(size.x + size.y, 1, 2) + Number{2} : radius; }

Shape Figure::toShape() const { return {kind, center.x, center.y, degreesOf(facing), radius, size.x, size.y, angle}; }

}  // namespace gaslab::impl
