#include "lab/balance/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/fixed.h"

namespace gaslab::impl {
namespace {

/// 95% of a normal distribution lies within this many standard deviations.
constexpr double kNormalBound = 1.959964;

/// The same for Student's distribution: a table at first, and then its series in 1 / freedom.
double studentBound(std::size_t freedom) {
  constexpr std::array kFirst{12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004};
  if (freedom <= kFirst.size()) return kFirst[freedom - 1];
  const auto n = static_cast<double>(freedom);
  return kNormalBound + (2.372272 + (2.822499 + (2.555850 + 1.589534 / n) / n) / n) / n;
}

void addMoments(std::span<const Sample> samples, Statistics& statistics) {
  Wide total = 0;
  for (const Sample& sample : samples) total += sample.value.millionths;
  const Number mean = Arithmetic{}.narrow(roundedQuotient<Wide>(total, std::ssize(samples)));
  statistics.low = statistics.high = statistics.mean = mean;
  if (samples.size() < 2) return;
  double squares = 0;
  for (const Sample& sample : samples) {
    const double distance = (sample.value - mean).toDouble();
    squares += distance * distance;
  }
  const auto count = static_cast<double>(samples.size());
  const double deviation = std::sqrt(squares / (count - 1));
  const Number margin = Number::nearest(studentBound(samples.size() - 1) * deviation / std::sqrt(count));
  statistics.stdDev = Number::nearest(deviation);
  statistics.low = mean - margin;
  statistics.high = mean + margin;
}

/// Student's interval would say that 20 wins of 20 are a certainty, and this one does not.
void useWilsonInterval(double count, Statistics& statistics) {
  const double share = statistics.mean.toDouble();
  const double weight = kNormalBound * kNormalBound / count;
  const double middle = (share + weight / 2) / (1 + weight);
  const double margin = std::sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight);
  statistics.low = Number::nearest(middle - margin);
  statistics.high = Number::nearest(middle + margin);
}

/// The least of 1, 2, 5, 10, ... millionths that is at least this.
Wide roundWidth(Wide least) {
  for (Wide power = 1;; power *= 10) {
    for (const int step : {1, 2, 5}) {
      if (step * power >= least) return step * power;
    }
  }
}

/// Where the first bin starts, and how wide each is.
std::pair<Wide, Wide> binsFor(std::span<const Sample> sorted) {
  // Few runs in many bins would draw only noise.
  const std::int64_t mostBins = std::clamp<std::int64_t>(std::ssize(sorted) / 8, 16, 40);
  const Number least = sorted.front().value;
  const Wide range = Wide{sorted.back().value.millionths} - least.millionths;
  std::int64_t spacing = 0;
  for (const Sample& each : sorted) spacing = std::gcd(spacing, (each.value - least).millionths);
  // Kills come on an attack's rhythm, and counts are whole. Bins that ignored this would draw a comb.
  if (Wide{spacing} * mostBins * 10 > range) {
    return {Wide{least.millionths} - spacing / 2, (range / spacing / mostBins + 1) * spacing};
  }
  const Wide width = roundWidth(range / mostBins + 1);
  return {least.millionths - (least.millionths % width + width) % width, width};
}

std::vector<Bin> histogramOf(std::span<const Sample> sorted) {
  const auto [start, width] = binsFor(sorted);
  std::vector<Bin> bins;
  for (Wide to = start + width; !sorted.empty(); to += width) {
    const auto end =
        std::ranges::partition_point(sorted, [&](const Sample& each) { return each.value.millionths < to; });
    const std::span<const Sample> held(sorted.begin(), end);
    sorted = sorted.subspan(held.size());
    if (held.empty()) continue;
    bins.push_back({Arithmetic{}.narrow(to - width), Arithmetic{}.narrow(to), held.front().value, held.back().value,
                    static_cast<int>(held.size()), held[nearestRank(held.size(), 50)].seed});
  }
  return bins;
}

}  // namespace

Statistics statisticsOf(std::vector<Sample> samples, bool isYesOrNo) {
  Statistics statistics;
  if (samples.empty()) return statistics;
  addMoments(samples, statistics);
  if (isYesOrNo) useWilsonInterval(static_cast<double>(samples.size()), statistics);
  std::ranges::sort(samples);
  const auto at = [&](std::size_t percent) { return samples[nearestRank(samples.size(), percent)]; };
  statistics.min = samples.front().value;
  statistics.p5 = at(5).value;
  statistics.p25 = at(25).value;
  statistics.p50 = at(50).value;
  statistics.p75 = at(75).value;
  statistics.p95 = at(95).value;
  statistics.max = samples.back().value;
  statistics.minSeed = samples.front().seed;
  statistics.medianSeed = at(50).seed;
  statistics.maxSeed = samples.back().seed;
  statistics.histogram = histogramOf(samples);
  return statistics;
}

}  // namespace gaslab::impl
