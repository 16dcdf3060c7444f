#include "Pipeline/LogContext.h"

#include "Options/Quoting.h"
#include "Toolchain/Programs.h"

namespace nvplus {

static constexpr size_t mostRecent = 256, mostKeptBytes = size_t{16} << 20;

/// From `/usr/local/cuda-12.4/` or `\CUDA\v11.7\`.
static optional<Version> versionInPath(string_view text) {
  for (const string_view folder : {"/cuda-", "/cuda/", "CUDA\\v", "CUDA/v"})
    if (const string_view rest = after(text, folder); rest.size() > 3 && rest[2] == '.')
      if (const optional<Version> version = Version::parse(rest))
        return version;
  return {};
}

static bool isCompiler(string_view word) {
  const string_view name = fileName(word);
  return isNvccName(name) || isHostCompilerName(name) || isOneOf(name, {"nvcc-plus", "cl.exe", "CL.exe"});
}

void LogContext::observePath(string_view path) {
  if (const optional<Version> version = isVersionStated_ ? std::nullopt : versionInPath(path))
    loggedVersion = version;
}

bool LogContext::observe(string_view line) {
  // Not nvidia-smi's "CUDA Version", which is the driver's.
  for (const string_view lead : {"Cuda compilation tools, release ", "CUDA compiler identification is NVIDIA "})
    if (const optional<Version> version = Version::parse(after(line, lead))) {
      loggedVersion = version;
      isVersionStated_ = true;
    }
  if (buildSystem == BuildSystem::Unknown)
    buildSystem = buildSystemShownBy(line);
  if (!contains(line, " -") || line.starts_with("#$") || !containsAny(line, {"nvcc", "++", "gcc "}))
    return false;
  if (contains(line, "nvcc"))
    observePath(line.substr(0, line.find("nvcc")));
  recent_.push_back({string(line)});
  if (recent_.size() > mostRecent)
    recent_.pop_front();
  return true;
}

static string_view fileOf(const Message &message) {
  if (isSourceFile(message.unit) && !contains(message.unit, "tmpxft_"))
    return fileName(message.unit);
  return isSourceFile(message.location.file) ? fileName(message.location.file) : "";
}

bool LogContext::latestCommandNames(const Message &message) const {
  return !recent_.empty() && contains(recent_.back().line, fileOf(message));
}

size_t LogContext::commandOf(const Message &message) {
  const string_view file = fileOf(message);
  const bool isOfNvcc = !message.isFromHostCompiler() && message.tool != Tool::Linker;
  const auto found = std::find_if(recent_.rbegin(), recent_.rend(), [&](const Recent &command) {
    return (!isOfNvcc || contains(command.line, "nvcc")) && (file.empty() || containsWord(command.line, file));
  });
  if (found == recent_.rend() || message.tool == Tool::Program)
    return 0;
  if (!found->number && keptSize_ < mostKeptBytes) {
    found->number = kept_.size();
    kept_.push_back(found->line);
    keptSize_ += found->line.size();
  }
  return found->number;
}

void LogContext::turnTo(const Message &message) {
  if (message.command == current_)
    return;
  current_ = message.command;
  string line = kept_[current_];
  if (const string_view quoted = after(line, "The command \""); !quoted.empty())
    line = string(before(quoted, "\" exited with"));
  // A backslash in a Windows path protects nothing.
  Words words = splitCommand(contains(line, ".exe") ? replaceAll(line, "\\\"", "\"") : line);
  const auto isEnd = [](const string &word) { return isOneOf(word, {"&&", ";", "|", "||"}); };
  auto start = std::find_if(words.begin(), words.end(), isCompiler);
  while (start != words.end() && (isCompiler(*start) || isCompilerCacheName(*start)))
    ++start;
  invocation = Invocation({start, std::find_if(start, words.end(), isEnd)}, {},
                          [](const string &) { return optional<string>(); });
}

} // namespace nvplus
