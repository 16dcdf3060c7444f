// Supplies, on request, the intrinsics in backports.cuh that the toolkit lacks for the target.
#include "Knowledge/Names.h"
#include "Repairs/Repair.h"

namespace nvplus {

static constexpr string_view backports =
#include "backports.inc"
    ;

bool isBackported(string_view function) {
  const string_view name = before(function, "(");
  if (name.starts_with("atomic"))
    return contains(backports, fmt::format("LACKS(\"{}\")", function));
  return startsWithAny(name, {"__hm", "__dp", "__reduce_"}) && containsWord(backports, name);
}

static string headerFor(Version version) {
  // Line information is not to name the cache. nvcc would list a name with line 1 as a dependency.
  string header = "#line 2 \"nvcc-plus-backports.cuh\"\n";
  for (string_view line : splitLines(backports)) {
    if (consume(line, "#if LACKS(\"")) {
      const optional<NameHistory> history = findName(before(line, "\""));
      const optional<Availability> native = history ? history->in(version) : std::nullopt;
      header += native ? fmt::format("#if __CUDA_ARCH__ < {}\n", native->lowest * 10) : "#if 1\n";
    } else {
      header += fmt::format("{}\n", line);
    }
  }
  return header;
}

static optional<Effect> addBackports(const Plan &plan) {
  if (plan.invocation.cudaSources().empty() || plan.invocation.onlyListsDependencies())
    return {};
  const string name = "nvcc-plus-backports.cuh";
  Effect effect{.reason = "--plus-backport asks for the intrinsics that the target lacks"};
  if (const auto folder = plan.cache->provide({{name, headerFor(plan.toolchain.toolkit.version)}})) {
    effect.privateFiles = {joinPath(*folder, name)};
    effect.added = {"-include", effect.privateFiles[0]};
  } else {
    effect.obstacle = nowhereToWrite;
  }
  return effect;
}

const Repair backportRepair = {.name = "backport", .forNvcc = addBackports, .isOnRequest = true};

} // namespace nvplus
