// The table of nvcc's options.
#pragma once

#include "Support/Text.h"

#include <span>

namespace nvplus {

enum class Opt {
#define OPTION(id, ...) id,
#include "Options/Options.def"
#undef OPTION
};

struct Option {
  enum Takes { Nothing, Value, List };
  enum Trait : unsigned {
    Plain = 0,
    Attaches = 1,   ///< the value may follow the short name directly, as in `-O3`
    Phase = 2,      ///< stops before a program is linked
    Query = 4,      ///< prints an answer and compiles nothing
    SideEffect = 8, ///< names outputs, writes further files or runs something: a trial leaves it out
    Target = 16,    ///< selects GPU architectures
    Switch = 32,    ///< its value is `true` or `false`
    WasHosts = 64,  ///< a flag of the host compiler's, which only newer releases take as their own
  };

  Opt id;
  string_view longName;
  string_view shortName;
  Takes takes;
  unsigned traits;
};

std::span<const Option> allOptions();

/// An option as one word spells it, with the value if the word holds that too.
struct Spelling {
  const Option *option = nullptr;
  optional<string_view> value;
};
Spelling recogniseOption(string_view word);

/// The nvcc option that an unknown word is a slip of the finger away from, with the word's value.
optional<string> nearestOption(string_view word);

} // namespace nvplus
