#pragma once

#include <deque>
#include <span>

#include "lab/network/input.h"
#include "lab/network/screen.h"
#include "lab/scenarios/player.h"

namespace gaslab::impl {

/// The other end of a scenario's `Network`. It is given the world once, as it is set up. From then on it is told only
/// which commands the server obeyed at each tick, and the hash that came of them.
///
/// Its own world runs one latency ahead of the server's, so that a command is predicted at the tick that it should be
/// heard at. When news belies a guess, it goes back to the last tick that it is sure of, plays the news, and guesses
/// afresh from there with its unanswered commands.
class Client {
 public:
  /// The server has just been set up.
  explicit Client(std::shared_ptr<host::Session> server);
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() = default;

  // A tick of its own goes with each of the server's. Each of these may halt the server.
  /// Once the server's script has had its turn.
  void openTick();
  /// Gives a person's order, which the script's `obeyOrder` knows by that number.
  void give(std::uint32_t order, Verb verb, const std::string& ability);
  /// Once the server's tick is over.
  void closeTick();
  /// Tests what is expected of it at this tick.
  void review();
  /// Once the server's last tick is over: waits for the rest of the news, and guesses no further.
  void settle();

  const NetworkLine& line() const { return line_; }
  /// The run's tick, which is the server's.
  Tick now() const { return now_; }
  const host::Session& session() const { return session_; }
  Sim& sim() const { return *session_.sim; }
  const Screen& screen() const { return screen_; }
  std::span<const Input> inputs() const { return inputs_; }
  std::span<const Input> unanswered() const { return inputs().subspan(answered_); }
  bool isSettled() const { return isSettled_; }

  /// What it showed at an earlier tick, in a world of its own. `known` is the server's world at
  /// `line().learntBy(then)`, or null before any news.
  std::unique_ptr<host::Session> guessAgain(const WorldState* known, Tick then) const;

 private:
  struct News {
    std::uint64_t hash = 0;
    std::vector<Obeyed> obeyed;
  };
  struct Guess {
    std::uint64_t hash = 0;
    /// How many of its commands it had played by the end of that tick.
    std::size_t played = 0;
  };

  template <class Work>
  void guarded(Work work);
  void takeSent();
  void takeNews();
  void hearNews(Tick sentBy);
  void answer(Input& input, const Obeyed& obeyed);
  void correct();
  void playNews();
  void guessUpTo(Tick last);
  void playDue();
  void play(Input& input);
  void finishGuess();
  void charge(std::int64_t steps);

  std::shared_ptr<host::Session> server_;
  ScenarioScript& script_;
  NetworkLine line_;
  host::Session session_;
  Trace trace_;
  Screen screen_;
  Tick now_ = -1;
  bool isSettled_ = false;

  WorldState joined_;
  /// Its world when it was last corrected, and the server's news of each tick since, some of it still on the way.
  host::Saved sure_;
  std::deque<News> news_;
  /// The latest tick that it has news of, and a guess for each tick since.
  Tick heard_ = -1;
  std::deque<Guess> guesses_;

  /// How many of these are in `sure_`, have been answered, have been obeyed by the server, and are in its world.
  std::vector<Input> inputs_;
  std::size_t sureOf_ = 0, answered_ = 0, obeyed_ = 0, played_ = 0;
  /// Those of all the ticks that it has played, however often.
  std::int64_t steps_ = 0;
};

}  // namespace gaslab::impl
