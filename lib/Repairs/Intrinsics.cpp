// Decides whether the intrinsics headers need isolating.
#include "Views/Intrinsics.h"
#include "Repairs/FrontEndProbe.h"
#include "Repairs/HeaderRepair.h"

namespace nvplus {

static Record probeHeaders(const Plan &plan, const Words &headers) {
  Record record{.evidence = pairEvidence(plan)};
  string source;
  for (const string &header : headers)
    if (const string path = plan.toolchain.host->findHeader(header); !path.empty()) {
      source += fmt::format("#include <{}>\n", header);
      record.evidence.push_back(path);
    }
  // The front end reads the pragma in arm_sve.h without complaint, and learns nothing from it.
  if (contains(source, "arm_sve.h"))
    source += "#line 1 \"/gcc/arm_sve.h\"\nsvbool_t predicate();\n";
  // When optimising, the headers call every builtin from a function and none from a macro.
  const string output = runProbe(plan, source + "static_assert(false, \"sentinel\");\n", {"-ptx", "-O2", "-std=c++14"});
  record.isLasting = contains(output, "sentinel");

  Names rejected;
  for (const auto &[file, text] : errorsIn(output))
    if (isIntrinsicsHeader(file)) {
      addOnce(record.fields["headers"], string(fileName(file)));
      if (text.ends_with("is undefined"))
        rejected.emplace(leadingIdentifier(after(text, "identifier \"")));
    }
  record.fields["rejected"] = {join({rejected.begin(), rejected.end()})};
  return record;
}

static bool sourcesMention(const Invocation &invocation, string_view text) {
  constexpr size_t largestSourceToRead = 1 << 20;
  const Words sources = invocation.cudaSources();
  return invocation.readsStandardInput() || std::any_of(sources.begin(), sources.end(), [&](const string &source) {
           return contains(readFile(source, largestSourceToRead).value_or(""), text);
         });
}

static optional<Effect> isolate(const Plan &plan, const Words &headers) {
  const Record record = plan.cache->remember(pairKey(plan, "intrinsics"), [&] { return probeHeaders(plan, headers); });
  if (record.list("headers").empty())
    return {};
  return Effect{.reason = fmt::format("nvcc's front end cannot parse {}'s {}", plan.toolchain.host->name(),
                                      shortListing(record.list("headers"))),
                .view = {.isolatesIntrinsics = true, .unknownToFrontEnd = split(record.text("rejected"), ' ')},
                .obstacle = whyNoHook(plan)};
}

static bool parsesCodeFor(const Plan &plan, string_view processor) {
  return frontEndWillRun(plan) && plan.toolchain.host->processor == processor && !plan.invocation.onlyPreprocesses();
}

static optional<Effect> isolateArmIntrinsics(const Plan &plan) {
  if (!parsesCodeFor(plan, "aarch64"))
    return {};
  return isolate(plan, {"arm_neon.h", "arm_acle.h", "arm_sve.h"});
}

/// Few files include these headers, and the others are not to pay for the probe or the hook.
static optional<Effect> isolateX86Intrinsics(const Plan &plan) {
  if (!parsesCodeFor(plan, "x86_64"))
    return {};
  if (!has(plan.request.calledFor, &x86IntrinsicsRepair) && !sourcesMention(plan.invocation, "intrin.h"))
    return {};
  return isolate(plan, {"x86intrin.h"});
}

/// One that lies behind another header shows only in a failure.
static optional<Change> suspectIntrinsics(const Attempts &attempts, Trials & /*trials*/) {
  const Attempt &failed = attempts.back();
  if (has(failed.plan.request.calledFor, &x86IntrinsicsRepair) ||
      !failed.hasError([](const Message &error) { return isIntrinsicsHeader(error.location.file); }))
    return {};
  return Change{.calledFor = &x86IntrinsicsRepair};
}

const Repair neonRepair = {.name = "neon", .forNvcc = isolateArmIntrinsics};

const Repair x86IntrinsicsRepair = {
    .name = "x86-intrinsics", .forNvcc = isolateX86Intrinsics, .answer = suspectIntrinsics};

} // namespace nvplus
