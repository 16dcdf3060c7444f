// One message of a compiler or linker, with the lines that belong to it.
#pragma once

#include "Platform/Files.h"
#include "Syntax/Location.h"

namespace nvplus {

enum class Severity { Note, Warning, Error };
string_view nameOf(Severity severity);

/// `None` marks a line that is no message.
enum class Tool { None, FrontEnd, Host, Msvc, Driver, Ptxas, Nvlink, Linker, Program };
string_view nameOf(Tool tool);

struct Note {
  Location location;
  string text;

  bool operator==(const Note &) const = default;
};

struct Message {
  Tool tool = Tool::None;
  Severity severity = Severity::Note;
  Location location;
  string text; ///< its quotes are ASCII
  string code; ///< the tool's own: `177-D`, `C2059`, `-Wunused`
  /// Only closes other messages, as "1 error detected" does.
  bool isSummary = false;
  /// Who said it, where the tool's kind does not tell: `fatbinary`, `g++`, `CMake`.
  string program;
  bool isTranslated = false;

  Words details; ///< further lines of prose, such as "argument types are: ..."
  /// The tool's copy of the source line, and the code point in it that a caret marks.
  string excerpt;
  optional<size_t> caret;
  vector<Location> includes;   ///< the innermost first
  vector<Note> instantiations; ///< the innermost first
  vector<Note> expansions;     ///< the uses of the macros that it lies in, the innermost first
  vector<Note> notes;
  string unit; ///< the source, PTX or object file that the tool was working on, if it shows
  unsigned ptxLine = 0;
  string caller; ///< the function in which a linker met it

  string raw; ///< all its lines as they came
  size_t count = 1;
  /// In a log, the number of the command and toolkit that printed it; 0 if neither is known.
  size_t command = 0;

  bool isError() const { return severity == Severity::Error; }
  bool isFromHostCompiler() const { return tool == Tool::Host || tool == Tool::Msvc; }
  /// With its further lines of prose.
  string wholeText() const { return details.empty() ? text : text + " " + join(details); }
  string speaker() const { return program.empty() ? string(nameOf(tool)) : program; }
  /// Equal for the repeats of a message, though their temporary files differ.
  size_t identity() const;
};

/// Something that no tool reports, with our code for it.
struct Notice {
  string code, text, help;
};

/// Whether a file is a translation unit, and no header.
bool isSourceFile(string_view path);

} // namespace nvplus
