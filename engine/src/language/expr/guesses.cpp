#include "language/expr/guesses.h"

#include "core/message.h"
#include "core/text.h"
#include "language/expr/look_alikes.h"

namespace gaslab::impl {

namespace {

/// Each line is words, `=`, and what to write for them. The first line counts whose answer starts with a candidate.
constexpr std::string_view kSynonyms =
    // Fields
    "Actions OnCast OnActivate OnSpellStart=MainActions\n"
    "CastTime CastPoint Windup=MainActions: [WaitCastPoint, ...]\n"
    "Channel ChannelTime=MainActions: [Repeat: {Count: 4, Actions: [Wait: 0.5, ...]}]\n"
    "Damage=MainActions: [Damage: 50]\n"
    "Damage=OnProjectileHit: [Damage: 50]\n"
    "Mana ManaCost=Cost: {MANA: 20}\n"
    "CD=Cooldown\n"
    "Target=Targeting\n"
    "Width Size=Radius\n"
    "Range=Distance\n"
    "Radius=Circle: {Radius: 3}\n"
    "MaxStacks Stacks MaxStack LimitCount=Stacking: {LimitCount: 3}\n"
    "MaxStacks Max=LimitCount\n"
    "MaxTargets Limit=MaxCount\n"
    "Tags=GrantedTags: [...], AssetTags: [...]\n"
    "Tick Interval TickRate=Period\n"
    "OnTick=OnPeriod\n"
    "OnApply=OnAdd\n"
    "Health=Attributes: {MAX_HP: 3000}\n"
    "Units Script Expect=Scenarios: {Duel: {Units: ..., Script: ...}}\n"
    "Skills Spells=Abilities\n"
    "Time When=At\n"
    "Ability Skill=Cast\n"
    "Value=Magnitude\n"
    "Value=Amount\n"
    // Actions
    "Projectile Shoot Launch=CreateProjectile\n"
    "Apply Buff Debuff AddEffect=ApplyEffect\n"
    "Delay Sleep=Wait\n"
    "Dash Leap=Move: {Toward: $POINT, Distance: 4, Speed: 20}\n"
    "Knockback Push=Move: {Target: $TARGET, Away: $SELF, Distance: 4, Speed: 20}\n"
    "Pull=Move: {Target: $TARGET, To: $SELF, Speed: 20}\n"
    "Teleport Blink=Move: {To: $POINT}\n"
    "Shield=ApplyEffect: {Effect: {Duration: 2, Shield: 100}}\n"
    "Stun=ApplyEffect: {Effect: {Duration: 2, GrantedTags: State.Stunned}}\n"
    "Root=ApplyEffect: {Effect: {Duration: 2, GrantedTags: State.Rooted}}\n"
    "Slow=ApplyEffect: {Effect: {Duration: 2, AddAttributes: {MOVE_SPEED_BONUS: -30%}}}\n"
    "Wall=CreateWall\n"
    "Reflect=Redirect\n"
    "Despawn=Destroy\n"
    "Cleanse Dispel=RemoveEffect\n"
    "AoE Search=FindSkillTarget\n"
    // Choices and values
    "Direction Skillshot Ground Area Location=Point\n"
    "None NoTarget=Self\n"
    "Linear Straight Skillshot=DIRECTIONAL\n"
    "Homing=TRACKING\n"
    "Forever Permanent=Infinite\n"
    "Caster Owner Me=SELF\n"
    "Health=HP\n"
    "MaxHealth=MAX_HP\n"
    "MP=MANA\n"
    "AD Attack=ATK\n"
    "AP SpellPower=MATK\n"
    "MR=MAGIC_RESIST\n"
    "MS Speed=MOVE_SPEED\n";

std::string_view takeUpTo(char end, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::string_view answerTo(std::string_view name, const std::vector<std::string>& candidates) {
  for (std::string_view lines = kSynonyms; !lines.empty();) {
    std::string_view words = takeUpTo('=', lines);
    const std::string_view answer = takeUpTo('\n', lines);
    while (!words.empty()) {
      if (isSameWord(takeUpTo(' ', words), name) && contains(candidates, answer.substr(0, endOfName(answer, 0))))
        return answer;
    }
  }
  return {};
}

/// Those of `MoveSpeed` and of `MOVE_SPEED` alike, in lower case.
std::vector<std::string> wordsOf(std::string_view name) {
  std::string spaced;
  for (const char c : name) {
    if (isCapital(c) && !spaced.empty() && isSmallLetter(spaced.back())) spaced += ' ';
    spaced += c == '_' ? ' ' : c;
  }
  std::vector<std::string> words;
  for (std::string_view rest = spaced; !rest.empty();) words.push_back(lowerCase(takeUpTo(' ', rest)));
  return words;
}

bool hasEveryWord(const std::vector<std::string>& whole, const std::vector<std::string>& part) {
  return !part.empty() && std::ranges::all_of(part, [&](const std::string& word) { return contains(whole, word); });
}

/// As `MoveSpeed` is of `Speed`, and `Damage` of `DealDamage`.
std::vector<std::string> relativesOf(std::string_view name, const std::vector<std::string>& candidates) {
  std::vector<std::string> relatives;
  if (name.size() > kLongestName) return relatives;
  const std::vector<std::string> words = wordsOf(name);
  for (const std::string& candidate : candidates) {
    const std::vector<std::string> theirs = wordsOf(candidate);
    if (hasEveryWord(theirs, words) || hasEveryWord(words, theirs)) relatives.push_back(candidate);
  }
  return relatives;
}

}  // namespace

std::string likelyName(std::string_view name, const std::vector<std::string>& candidates) {
  const std::string_view answer = answerTo(name, candidates);
  return contains(candidates, answer) && !answer.empty() ? std::string(answer) : closestName(name, candidates);
}

std::string adviceOn(std::string_view name, const std::vector<std::string>& candidates, std::string otherwise) {
  // An editor swaps the one name for the other where it reads DidYouMean.
  if (const std::string_view answer = answerTo(name, candidates); !answer.empty())
    return say(contains(candidates, answer) ? Msg::DidYouMean : Msg::WriteInstead, answer).text;
  std::string advice;
  if (closestName(name, candidates).empty()) {
    const std::vector<std::string> relatives = relativesOf(name, candidates);
    advice = relatives.size() == 1 ? say(Msg::DidYouMean, relatives[0]).text : suggestion(name, relatives);
  }
  if (advice.empty()) advice = suggestion(name, candidates);
  return advice.empty() ? std::move(otherwise) : advice;
}

}  // namespace gaslab::impl
