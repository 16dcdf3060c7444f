// The variables through which build tools find a toolkit and a launcher.
#pragma once

#include "Setup/Job.h"
#include "Setup/RunPin.h"

namespace nvplus {

struct Assignment {
  string name, value;
  string_view reason;
};

vector<Assignment> environmentFor(const string &pin, const Toolkit &toolkit, const HostChoice &host, const Job &job);
/// What `--plus-legacy` adds for the build tools themselves.
vector<Assignment> environmentForOldProjects();
/// There, every tool keeps the toolkit and the compiler that it finds by itself.
vector<Assignment> environmentOnWindows();

} // namespace nvplus
