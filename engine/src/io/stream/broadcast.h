#pragma once

#include <deque>

#include "io/stream/deeds.h"

namespace gaslab::host {

/// Writes what happens in a world, once, for all of its streams.
class Broadcast final : public Follower {
 public:
  /// The one that the world has, or a new one.
  static std::shared_ptr<Broadcast> of(const std::shared_ptr<Session>& session);
  explicit Broadcast(std::shared_ptr<Session> followed) : session(std::move(followed)) {}
  Broadcast(const Broadcast&) = delete;
  Broadcast& operator=(const Broadcast&) = delete;
  ~Broadcast() override;

  const std::shared_ptr<Session> session;

  /// The start of a stream, which is added to for as long as it lasts.
  std::shared_ptr<std::string> open();
  /// Brings every stream up to the present.
  void flush();

  void stepping() override;
  void commanding(const Command& command) override;
  void answered(std::uint64_t call, const Answer& answer) override;
  void calculated(std::string_view name, const Values& arguments, Number result) override;

 private:
  /// Whether the world is where the last deed left it.
  bool isInStep() const;
  /// Tells of any jump since the last deed. No hook reports those: a deed leaves a stamp, which a jump replaces.
  void catchUp();
  bool undoTo(const Bookmark& stamp);
  void addDeed(const std::string& line);
  void stamp();
  std::string keyframe(PartStart start);
  void send(stream::Kind kind, std::string_view body);
  void sendDeeds();

  std::vector<std::weak_ptr<std::string>> streams_;
  /// Lines that are in no record yet.
  std::string deeds_;
  std::shared_ptr<const impl::Build> build_;
  Tick keyframeTick_ = 0;
  /// The tape's count of calls when the last deed began.
  std::uint64_t callsBefore_ = 0;
  /// Those that have been sent since the last keyframe.
  stream::Calculated calculated_;

  const std::shared_ptr<const void> identity_ = std::make_shared<char>();
  std::uint64_t stamped_ = 0;
  /// Those of the moments that can be gone back to, up to the present.
  std::deque<std::uint64_t> stamps_;
};

}  // namespace gaslab::host
