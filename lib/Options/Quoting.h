// How nvcc splits text into words and lists, and how to get a word past it and the shell behind it.
#pragma once

#include "Platform/Conventions.h"

namespace nvplus {

/// The words of an options file: double quotes group, a backslash protects the next character, and
/// single quotes are plain text.
Words splitFlags(string_view text);
/// The words of an `NVCC_*_FLAGS` variable. Double quotes group there too, but they and backslashes stay.
Words splitVariable(string_view text);

/// The items of a comma list. `\,` and double quotes protect a comma.
Words splitList(string_view value);

/// The words of a command line as a shell would see them, near enough for reading logs.
Words splitCommand(string_view line);

/// The arguments that make nvcc hand exactly this word to the host compiler, or to the linker.
Words forHostCompiler(string_view word);
Words forHostLinker(string_view word);

/// Whether a path gets through every nvcc option, and through gcc's `-wrapper`, without quoting.
bool needsNoQuoting(string_view path);

/// The arguments that give a `-run` program this descriptor as its stderr. nvcc starts it through a shell.
Words forProgramsStderr(int descriptor);

/// A header's text behind a `#line`, so that messages and debug information name the original.
string asCopyOf(string_view original, string_view text);

/// The words in the file that an argument such as gcc's `@flags.rsp` names; nothing for any other argument.
optional<Words> readResponseFile(string_view argument);

} // namespace nvplus
