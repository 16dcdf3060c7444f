#include "Pipeline/LogContext.h"

#include "Options/Quoting.h"
#include "Parse/NvccTrace.h"
#include "Pipeline/TypedCommand.h"
#include "Toolchain/Programs.h"

#include <utility>

namespace nvplus {

static constexpr size_t mostRecent = 256, mostKeptBytes = size_t{16} << 20;

/// From `/usr/local/cuda-12.4/`, `/opt/cuda/9.2/` or `\CUDA\v11.7\`.
static optional<Version> versionInPath(string_view text) {
  for (const string_view folder : {"/cuda-", "/cuda/", "CUDA\\v", "CUDA/v"}) {
    const string_view rest = after(text, folder);
    string_view afterMajor = rest;
    if (consumeNumber(afterMajor) && afterMajor.starts_with('.'))
      return Version::parse(rest);
  }
  return {};
}

/// The toolkit in the path of the nvcc that a command runs, or in a host compiler's `-I`.
static optional<Version> versionOfCommand(string_view command) {
  const size_t name = command.find("nvcc");
  if (name == npos)
    return versionInPath(after(command, " -I"));
  const string_view lead = command.substr(0, name);
  return versionInPath(contains(lead, "\\") ? lead : afterLast(lead, " "));
}

static bool isCompiler(string_view word) {
  const string_view name = fileName(word);
  return isNvccName(name) || isHostCompilerName(name) || isOneOf(name, {"nvcc-plus", "cl.exe", "CL.exe"});
}

static Invocation invocationOf(string line) {
  if (const string_view quoted = after(line, "The command \""); !quoted.empty())
    line = string(before(quoted, "\" exited with"));
  // A backslash in a Windows path protects nothing.
  Words words = splitCommand(contains(line, ".exe") ? replaceAll(line, "\\\"", "\"") : line);
  const auto isEnd = [](const string &word) { return isOneOf(word, {"&&", ";", "|", "||"}); };
  auto start = std::find_if(words.begin(), words.end(), isCompiler);
  while (start != words.end() && (isCompiler(*start) || isCompilerCacheName(*start)))
    ++start;
  return Invocation({start, std::find_if(start, words.end(), isEnd)}, {},
                    [](const string &) { return optional<string>(); });
}

/// Not from nvidia-smi's "CUDA Version", which is the driver's.
void LogContext::observeVersion(string_view line) {
  for (const string_view lead : {"Cuda compilation tools, release ", "CUDA compiler identification is NVIDIA "})
    if (const optional<Version> version = Version::parse(after(line, lead)))
      statedVersion_ = version;
  // One of nvcc's own steps.
  const optional<Version> major = Version::parse(after(line, "-D__CUDACC_VER_MAJOR__="));
  const optional<Version> minor = major ? Version::parse(after(line, "-D__CUDACC_VER_MINOR__=")) : std::nullopt;
  if (minor)
    statedVersion_ = Version{major->majorNumber, minor->majorNumber};
}

/// A command has a compiler, an option, and a file or an output. Prose and `nvcc --version` do not.
static bool looksLikeCommand(string_view line) {
  if (isTraceLine(line) || !contains(line, " -") || !containsAny(line, {"nvcc", "++ ", "++-", "gcc "}))
    return false;
  return containsAny(line, {".c", " -o"}) && !containsAny(line, {"Error: ", "ERROR: ", "CreateProcess("});
}

Words LogContext::signsOfUse() { return {"nvcc", "NVCC", "CUDA", "Cuda", "cuda", "g++ ", "c++ ", "g++-", "gcc "}; }

bool LogContext::observe(string_view line) {
  observeVersion(line);
  remember(line);
  if (string_view path = line; consume(path, "Compiler: ") && isNvccName(path))
    statedNvcc_ = path;
  if (!looksLikeCommand(line))
    return false;
  const optional<Version> own = versionOfCommand(line);
  recent_.push_back({string(line), own ? own : statedVersion_});
  ++commandCount_;
  if (recent_.size() > mostRecent)
    recent_.pop_front();
  return true;
}

void LogContext::remember(string_view text) {
  constexpr size_t mostBytes = size_t{512} << 10;
  if (latestText_.size() > 2 * mostBytes)
    latestText_.erase(0, latestText_.size() - mostBytes);
  latestText_.append(text).append("\n");
}

bool LogContext::mentions(string_view text) {
  const auto [entry, isNew] = mentioned_.try_emplace(string(text));
  if (isNew)
    entry->second = contains(latestText_, text);
  return entry->second;
}

string LogContext::nvccPath() {
  for (const string &word : splitCommand(origins_[current_.value_or(0)].command))
    if (isNvccName(word))
      return word;
  return statedNvcc_;
}

bool LogContext::isOnWindows() {
  const std::initializer_list<string_view> signs = {":\\",      "C:/",      "WinError",  "cl.exe",
                                                    "nvcc.exe", ".vcxproj", "win-amd64", "MSVC"};
  if (assumesWindows && !mentions("/usr/") && !mentions("/home/"))
    return true;
  return std::any_of(signs.begin(), signs.end(), [&](string_view sign) { return mentions(sign); });
}

static string_view fileOf(const Message &message) {
  if (isSourceFile(message.unit) && !contains(message.unit, "tmpxft_"))
    return fileName(message.unit);
  return isSourceFile(message.location.file) ? fileName(message.location.file) : "";
}

bool LogContext::latestCommandNames(const Message &message) const {
  return !recent_.empty() && contains(recent_.back().command, fileOf(message));
}

/// A search goes only through the commands that have come since the last one for the same file.
const LogContext::Origin *LogContext::commandOf(const Message &message) {
  constexpr size_t mostSearches = 1000;
  const string_view file = fileOf(message);
  const bool isOfNvcc = !message.isFromHostCompiler() && message.tool != Tool::Linker;
  if (searches_.size() > mostSearches)
    searches_.clear();
  Search &search = searches_[{string(file), isOfNvcc}];
  const size_t oldest = commandCount_ - recent_.size();
  for (size_t number = commandCount_; number > std::max(search.reached, oldest); --number) {
    const string &command = recent_[number - 1 - oldest].command;
    if ((!isOfNvcc || contains(command, "nvcc")) && (file.empty() || containsWord(command, file))) {
      search.found = number - 1;
      break;
    }
  }
  search.reached = commandCount_;
  return search.found && *search.found >= oldest ? &recent_[*search.found - oldest] : nullptr;
}

size_t LogContext::originOf(const Message &message) {
  Origin origin{.version = statedVersion_};
  if (const Origin *found = commandOf(message)) {
    // A version that was stated after the command belongs to another build.
    const bool isOfThisBuild = found->version == statedVersion_ || versionOfCommand(found->command);
    if (isOfThisBuild && keptSize_ < mostKeptBytes)
      origin = *found;
  }
  if (!origin.version)
    origin.version = versionInPath(message.location.file);

  const auto [entry, isNew] = numbers_.try_emplace(origin, origins_.size());
  if (isNew) {
    keptSize_ += origin.command.size();
    origins_.push_back(std::move(origin));
  }
  return entry->second;
}

void LogContext::finish() {
  systemOfLog_ = buildSystemShownBy(latestText_);
  installer_ = installerShownBy(latestText_);
  isInDockerBuild = containsAny(latestText_, {"] RUN ", " : RUN ", "failed to solve", "returned a non-zero code"});
  noteFailure();
}

void LogContext::noteFailure() {
  if (!std::exchange(hasFailed_, true) && !isUnderRun)
    typedCommand = typedCommandIn(latestText_);
}

void LogContext::turnTo(const Message &message) {
  if (message.command == current_)
    return;
  current_ = message.command;
  const Origin &origin = origins_[message.command];
  invocation = invocationOf(origin.command);
  loggedVersion = origin.version ? origin.version : versionOfRun;
  const BuildSystem *ofCommand = buildSystemShownBy(origin.command);
  buildSystem = buildSystemUnder(installer_, ofCommand ? ofCommand : systemOfLog_);
}

} // namespace nvplus
