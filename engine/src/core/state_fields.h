// Each part of a world's state lists its members once. Hashing, marking, saving and loading all walk that list, and
// sim/state/visitor.h does not compile if it lacks one.
#pragma once

namespace gaslab::impl {

/// `hashed` decides the future. `unhashed` follows from that, or is kept for people and may depend on who looks on.
/// Each is a list in brackets.
// NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own.
#define GASLAB_STATE(hashed, unhashed) \
  template <class Visit>               \
  auto withHashed(Visit&& visit) {     \
    return visit hashed;               \
  }                                    \
  template <class Visit>               \
  auto withUnhashed(Visit&& visit) {   \
    return visit unhashed;             \
  }
// NOLINTEND(bugprone-macro-parentheses)

/// A member whose references keep nothing alive.
template <class Member>
struct Weak {
  Member& member;
};
template <class Member>
Weak<Member> weak(Member& member) {
  return {member};
}

/// A member that is never stored, as a load builds it afresh.
template <class Member>
struct Rebuilt {
  Member& member;
};
template <class Member>
Rebuilt<Member> rebuilt(Member& member) {
  return {member};
}

/// A member that saves have had since that format. An older save leaves it at its default.
template <class Member>
struct Since {
  int format = 0;
  Member& member;
};
template <class Member>
Since<Member> since(int format, Member& member) {
  return {format, member};
}

template <class Base>
Base& baseOf(Base& self) {
  return self;
}

}  // namespace gaslab::impl
