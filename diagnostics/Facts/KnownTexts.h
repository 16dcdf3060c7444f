// Messages whose text decides the advice. They are the rows of the files in known-texts/.
#pragma once

#include "Parse/Message.h"
#include "Support/Pattern.h"

#include <functional>

namespace nvplus {

/// Every clue, and every text for the user, may name the blanks of the templates.
struct KnownTextRow {
  enum Speaker { Program, Compiler, Anyone };

  string code;
  /// Templates that may stand anywhere in the message.
  Words texts;
  /// Texts that have to be all of it.
  Words wholeTexts;
  /// A program is a build tool, a script or the user's own program.
  Speaker speaker = Program;
  /// If there are any, one has to be in the message's own lines, which name its file.
  Words within;
  /// If there are any, one has to be somewhere in the log or the command.
  Words clues;
  /// The text shows a failure wherever it stands. Otherwise its line has to look like an error.
  bool isAlwaysFailure = false;
  /// It speaks only where no other rule and no experiment has found more.
  bool isLastResort = false;

  /// What the text shows. Without it, the tool's own words stay.
  string headline;
  /// The usual cause, which the text does not show, and how to check for it.
  string probably, check;
  Words help;
  /// What each help comes to in flags, for its review; as many as there are helps, or fewer.
  Words sets;
  /// In place of `help` for a build on Windows, if there is any.
  Words windowsHelp;
  /// Another MSVC toolset, or a prompt that is set up for one, is a cure.
  bool callsForToolset = false;
  string source;
};

const vector<KnownTextRow> &knownTextRows();

struct KnownText {
  const KnownTextRow *row;
  Fields fields;

  string filledIn(string_view text) const;
};

/// The first row that fits an error, and of last resort only if no other does. `mentions` says whether the build's
/// output holds a text.
optional<KnownText> findKnownText(const Message &message, const std::function<bool(string_view)> &mentions);
bool isKnownFailure(string_view line);
/// Whether it has the text of a row that names a cause, which may explain a failure nearby.
bool isKnownHint(string_view line);
/// Each line of either kind holds one of these.
Words signsOfKnownTexts();

} // namespace nvplus
