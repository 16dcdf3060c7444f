#include "Platform/Posix/ControlGroups.h"

#include "Platform/Files.h"

#include <llvm/ADT/StringRef.h>

namespace nvplus {

/// A container may have its own group mounted at the top, where the first of these lies.
static Words groupsWith(string_view controller) {
  Words folders;
  for (const string &line : split(readFile("/proc/self/cgroup").value_or(""), '\n')) {
    const string_view controllers = before(after(line, ":"), ":");
    if (!controllers.empty() && !has(split(controllers, ','), controller))
      continue;
    string folder = joinPath("/sys/fs/cgroup", controllers);
    folders.push_back(folder);
    for (const string &name : split(after(after(line, ":"), ":"), '/'))
      folders.push_back(folder = joinPath(folder, name));
  }
  return folders;
}

/// Nothing for `max` and -1, which mean no limit.
static optional<size_t> amountIn(string_view text) {
  size_t amount = 0;
  return llvm::StringRef(trim(text)).getAsInteger(10, amount) ? std::nullopt : optional(amount);
}

static string fileOfGroup(const string &group, string_view name) {
  return readFile(joinPath(group, name)).value_or("");
}

static optional<size_t> coresOf(const string &group) {
  string limit = fileOfGroup(group, "cpu.max");
  if (limit.empty())
    limit = fileOfGroup(group, "cpu.cfs_quota_us") + " " + fileOfGroup(group, "cpu.cfs_period_us");
  const optional<size_t> quota = amountIn(before(limit, " ")), period = amountIn(after(limit, " "));
  if (!quota || !period || *period == 0)
    return {};
  return std::max<size_t>(1, *quota / *period);
}

static optional<size_t> freeMemoryOf(const string &group) {
  const bool isVersion2 = exists(joinPath(group, "memory.max"));
  const optional<size_t> limit = amountIn(fileOfGroup(group, isVersion2 ? "memory.max" : "memory.limit_in_bytes"));
  if (!limit)
    return {};
  size_t used = amountIn(fileOfGroup(group, isVersion2 ? "memory.current" : "memory.usage_in_bytes")).value_or(0);
  // The kernel gives up the page cache before it kills.
  const string statistics = "\n" + fileOfGroup(group, "memory.stat");
  for (const char *name : {"active_file", "inactive_file"}) {
    const string_view value = after(statistics, fmt::format("\n{}{} ", isVersion2 ? "" : "total_", name));
    used -= std::min(used, amountIn(before(value, "\n")).value_or(0));
  }
  return *limit - std::min(*limit, used);
}

static optional<size_t> leastAmong(const Words &groups, optional<size_t> (*limitOf)(const string &)) {
  optional<size_t> least;
  for (const string &group : groups)
    if (const optional<size_t> limit = limitOf(group))
      least = std::min(*limit, least.value_or(*limit));
  return least;
}

optional<size_t> coresOfControlGroups() { return leastAmong(groupsWith("cpu"), coresOf); }
optional<size_t> freeMemoryOfControlGroups() { return leastAmong(groupsWith("memory"), freeMemoryOf); }

} // namespace nvplus
