#include "Knowledge/Architecture.h"

namespace nvplus {

optional<Architecture> Architecture::parse(string_view name) {
  if (startsWithAny(name, {"sm_", "compute_", "lto_"}))
    name = after(name, "_");
  const optional<unsigned> number = consumeNumber(name);
  if (!number || !isOneOf(name, {"", "a", "f"}))
    return {};
  return Architecture{*number, name.empty() ? '\0' : name[0]};
}

string Architecture::digits() const { return std::to_string(number) + (suffix ? string{suffix} : ""); }

/// The programming guide promises binary compatibility among desktop GPUs, and neither to nor from these.
static bool isSystemOnChip(unsigned number) {
  return has(std::initializer_list<unsigned>{53, 62, 72, 87, 101, 110}, number);
}

bool Architecture::machineCodeRunsOn(unsigned gpu) const {
  if (suffix == 'a' || isSystemOnChip(number) || isSystemOnChip(gpu))
    return gpu == number;
  return gpu / 10 == number / 10 && gpu >= number;
}

bool Architecture::ptxRunsOn(unsigned gpu) const { return suffix ? machineCodeRunsOn(gpu) : gpu >= number; }

bool hasMachineCodeFor(const vector<Architecture> &architectures, unsigned gpu) {
  return std::ranges::any_of(architectures, [&](Architecture each) { return each.machineCodeRunsOn(gpu); });
}

Words namesOf(const vector<Architecture> &architectures) {
  Words names;
  for (const Architecture &architecture : architectures)
    addOnce(names, architecture.name());
  return names;
}

} // namespace nvplus
