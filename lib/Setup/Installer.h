// Private toolkits.
#pragma once

#include "Setup/Downloads.h"
#include "Setup/Job.h"

#include <functional>

namespace nvplus {

/// Why no private toolkit of this release can serve here, with what to do. No version means that none suits.
optional<string> whyNotInstallable(optional<Version> version, const Job &job);

/// Those that an install would make now, in their order. A toolkit from wheels gets a gcc only where no installed one
/// will do.
vector<Download> downloadsFor(Version version, const PackageManagers &managers);

/// Waits for another call that works on this version. Does nothing if the toolkit is there by then.
/// `tell` gets a sentence for each step. Gives the reason if it fails.
optional<string> installPrivateToolkit(Version version, const PackageManagers &managers,
                                       const std::function<void(const string &)> &tell);
/// False if there was nothing of it.
bool removePrivateToolkit(Version version);

/// "CUDA 12.8 in FOLDER, 3.1 GB"
string describePrivateToolkit(Version version);

} // namespace nvplus
