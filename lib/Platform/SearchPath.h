// PATH, and finding programs on it.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// The folders in a list such as PATH's.
Words splitFolders(string_view list);
Words foldersOnPath();

/// The program that this path means, with the suffix that the system wants; empty if there is none.
string programAt(string_view path);
/// Whether this leads to us, or to another copy of nvcc-plus, such as a pin keeps.
bool isOurselves(string_view path);
/// The program that a shell would run for this word, other than ourselves; empty if there is none.
string findProgram(string_view word, const Words &folders = foldersOnPath());
string findProgramOrOurselves(string_view word, const Words &folders);

} // namespace nvplus
