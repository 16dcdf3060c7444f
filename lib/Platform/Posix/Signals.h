#pragma once

#include "Platform/Interruption.h"

namespace nvplus {

/// From now on, signals are noted and not obeyed. Those that our parent ignores stay ignored.
void watchSignals();
/// Blocks every signal, so that they can be read from a descriptor, or else puts back the mask that we started with.
void blockSignals(bool blocksAll);
/// Puts back the signal handling that we started with.
void restoreSignals();
/// Readable whenever a signal has come, a child's end included.
int signalDescriptor();
/// Empties it, so that the next wait lasts until the next signal.
void drainSignalDescriptor();
/// Such a signal has reached our descendants too.
bool wasInterruptedFromTerminal();
void forgetInterruption();

/// Kills a process and its descendants, waits about two seconds at most for their end, and removes their temporary
/// files.
void killTree(int process);

} // namespace nvplus
