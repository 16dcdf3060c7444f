// A wrapper under a compiler's name, such as ccache's link, runs the next program of that name on PATH, and that may be
// us. So each compiler that we start is listed in a variable, and none is started again from below itself.
#pragma once

#include "Platform/Command.h"

namespace nvplus {

void noteAsRunning(Command &command, const string &compiler);
bool isRunningAboveUs(const string &compiler);

/// The program that a word names, or else the next of that name: never ourselves, nor one that is running above us.
string findCompilerToRun(const string &word);

} // namespace nvplus
