// How nvcc and other programs word faults of the command line and of the machine.
#include "Facts/Wordings.h"
#include "Support/Pattern.h"

namespace nvplus {

static Fact readOptionFault(const Message &message) {
  const string &text = message.text;
  if (const auto fields = scanFields(text, {"Value '{name}' is not defined for option 'gpu-name'"}))
    return UnknownTarget{(*fields)["name"], true};
  if (const auto fields = scanFields(
          text, {"unrecognized command-line option '{option}'", "unrecognized command line option '{option}'"}))
    return UnknownHostOption{(*fields)["option"]};
  if (message.tool != Tool::Driver)
    return {};
  if (const auto fields = scanFields(text, {"Unknown option '{option}'"}))
    return UnknownOption{(*fields)["option"]};
  if (const auto fields = scanFields(
          text, {"{}nsupported gpu architecture '{name}'", "Value '{name}' is not defined for option 'gpu-"}))
    return UnknownTarget{.name = (*fields)["name"], .isInOldWords = text.ends_with("'gpu-architecture'")};
  if (const auto fields = scanFields(text, {"Value of -arch option ('{name}') must be a virtual code architecture"}))
    return RealTargetAsVirtual{(*fields)["name"]};
  if (const auto fields = scanFields(text, {"Value '{name}' is not defined for option 'std'"}))
    return UnknownDialect{(*fields)["name"]};
  if (const auto fields = scanFields(text, {"'{value}': expected true or false"}))
    return NotATruthValue{(*fields)["value"]};
  if (const auto fields = scanFields(text, {"argument expected after '{option}'"}))
    return MissingValue{(*fields)["option"]};
  if (text.starts_with("Stray '\"' character"))
    return StrayQuote{};
  if (text.ends_with("to do with ''"))
    return {};
  if (const auto fields = scanFields(text, {"Don't know what to do with '{word}'", "A single input file is required"}))
    return StrayInput{(*fields)["word"]};
  if (const auto fields = scanFields(text, {"'{item}' is not in 'keyword=value' format"});
      fields && message.program != "fatbinary")
    return StrayGencodeItem{(*fields)["item"]};
  if (const auto fields = scanFields(text, {"{name}: not found", "{name}: command not found"}))
    return MissingProgram{(*fields)["name"]};
  if (text.starts_with("Cannot find valid GPU for '-arch=native'"))
    return NoGpuForNative{};
  return {};
}

static Fact readToolchainFault(const Message &message) {
  const string &text = message.text;
  if (const optional<Version> newest = Version::parse(after(text, "gcc versions later than ")))
    return UnsupportedHostCompiler{"gcc", newest->majorNumber};
  if (const optional<Version> refused = Version::parse(after(text, "clang version must be less than ")))
    return UnsupportedHostCompiler{"clang", refused->majorNumber - 1};
  if (containsAny(text, {"cannot execute 'cc1plus'", "exec 'cc1plus'"}))
    return HostCompilerNotRun{true};
  if (contains(text, "Failed to preprocess host compiler properties"))
    return HostCompilerNotRun{false};
  if (containsAny(text, {"macro \"__cudaLaunch\" passed", "macro '__cudaLaunch' passed",
                         "CUDA compiler and CUDA toolkit headers are incompatible"}))
    return HeadersOfOtherToolkit{};
  return {};
}

static Fact readWriteFault(const Message &message) {
  const string &text = message.text;
  const bool isOutOfSpace = contains(text, "No space left on device");
  if (!isOutOfSpace && !containsAny(text, {"open output file", "error writing", "error while writing", "can't write"}))
    return {};
  CannotWrite fault{.isOutOfSpace = isOutOfSpace};
  if (const size_t name = text.find("tmpxft_"); name != npos && name > 0) {
    const string_view lead = string_view(text).substr(0, name - 1);
    fault.temporaryFolder = contains(lead, "file ") ? after(lead, "file ") : afterLast(lead, " ");
    std::erase_if(fault.temporaryFolder, [](char c) { return c == '\'' || c == '"'; });
  }
  return fault;
}

Fact readCommandFact(const Message &message) {
  if (const auto fields =
          scanFields(message.text, {"{path}: linker input file not found", "cannot find /{rest}: No such file"}))
    return MissingInputFile{(*fields)["path"].empty() ? "/" + (*fields)["rest"] : (*fields)["path"]};
  for (const auto read : {readOptionFault, readToolchainFault, readWriteFault})
    if (Fact fact = read(message); fact.has_value())
      return fact;
  return {};
}

} // namespace nvplus
