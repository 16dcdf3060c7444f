// Finds the user's own line and column for a message.
#pragma once

#include "Correlate/Context.h"
#include "Correlate/Diagnostic.h"

namespace nvplus {

/// A message as a diagnostic with no advice.
Diagnostic locate(const Message &message, Context &context);

/// Output that is no message, as a diagnostic that passes it on.
Diagnostic plainLine(string_view raw);

/// The place in the user's files that is nearest to the message's own.
optional<Location> userPlaceOf(const Message &message, Context &context);
/// The input file that the message is about; empty if that is not known.
string sourceOf(const Message &message, Context &context);

/// Moves a diagnostic, and marks the token that starts there.
void moveTo(Diagnostic &diagnostic, const Location &place, Context &context);
/// For a fault of the toolchain: moves a diagnostic out of a system header, to the file being compiled.
void placeAtSource(Diagnostic &diagnostic, const Message &message, Context &context);
/// Marks this word, if the diagnostic's line has it.
void pointAt(Diagnostic &diagnostic, string_view word);

/// The user's line behind the first use of an instruction, in PTX that was made with `-lineinfo`.
optional<Location> traceInstruction(string_view ptx, string_view instruction, Context &context);

/// `main` for `/tmp/tmpxft_00002111_00000000-6_main.compute_80.ptx`, and for `main.cu.o`.
string_view stemOfWorkFile(string_view path);

} // namespace nvplus
