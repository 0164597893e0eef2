#pragma once

#include <string>

#include "gaslab/project.h"
#include "model/describe.h"

namespace gaslab::impl {

struct Icon {
  std::string name;

  static void describe(Schema<Icon>& s) {
    s.about("Icon", "An icon's name, alone or in a map.");
    s.field("IconId", &Icon::name, "The icon's name.").bold().required();
  }
};

struct Declaration;

/// What every definition has.
struct About {
  /// As it is shown: `Ability.Name` for an ability's own.
  std::string name;
  /// From its name to the end of its body.
  Source source;
  /// Stands for its id in hashes and saves, as ids depend on the order of loading.
  std::uint64_t key = 0;
  TextId nameText;
  /// Its id, among the definitions of its kind.
  std::uint32_t index = kNoIndex;
  /// What it was compiled from, for what `Extends` it.
  const Declaration* declared = nullptr;
  /// The ability that it was written in.
  AbilityId owner;
  /// Written where it is used, so nothing else can name it.
  bool inPlace = false;

  /// The last level that its own numbers are written for, and the definitions that it names.
  int levels = 1;
  std::vector<std::pair<DefKind, std::uint32_t>> named;

  std::string description;
  std::string color;
  Icon icon;

  Look look() const { return {color, icon.name}; }

  template <class Owner>
  static void describeAbout(Schema<Owner>& s) {
    s.field("Description", &About::description,
            "What it is, for people. An expression in braces, such as `{$Damage}`, is worked out.");
    s.field("Color", &About::color, "Its colour in the sandbox: a CSS name, or `\"#rrggbb\"` in quotes.");
    s.field("Icon", &About::icon, "Its icon in the sandbox.");
  }
};

}  // namespace gaslab::impl
