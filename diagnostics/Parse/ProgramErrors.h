// Recognises what programs other than compilers say about CUDA: the user's own at run time, and build tools.
#pragma once

#include "Parse/Message.h"

namespace nvplus {

/// Such an error, anywhere in the line. Its code is its kind.
optional<Message> parseProgramError(string_view line);

/// The file name of the library that the loader says it cannot open; empty for any other line.
string_view libraryNotLoaded(string_view line);

} // namespace nvplus
