// How ptxas, nvlink and the host's linkers word their errors.
#include "Facts/Symbols.h"
#include "Facts/Wordings.h"
#include "Support/Pattern.h"

namespace nvplus {

static Fact overflowOf(ResourceOverflow::Resource resource, const Fields &fields) {
  const optional<unsigned> used = toNumber(fields["used"]), limit = toNumber(fields["limit"]);
  if (!used || !limit)
    return {};
  return ResourceOverflow{resource, readable(fields["kernel"]), *used, *limit};
}

static Fact readOverflow(const string &text) {
  if (const auto fields =
          scanFields(text, {"Entry function '{kernel}' uses too much shared data ({used} bytes, {limit} max)"}))
    return overflowOf(ResourceOverflow::SharedMemory, *fields);
  if (const auto fields = scanFields(
          text, {"Entry function '{kernel}' uses too much parameter space ({used} bytes, {limit} max)",
                 "Formal parameter space overflowed ({used} bytes required, max {limit} bytes allowed) in function "
                 "{kernel}"}))
    return overflowOf(ResourceOverflow::Parameters, *fields);
  if (const auto fields = scanFields(text, {"File uses too much global constant data ({used} bytes, {limit} max)"}))
    return overflowOf(ResourceOverflow::ConstantMemory, *fields);
  return {};
}

static Fact readPtxFault(const string &text) {
  if (const auto fields = scanFields(text, {"{} '{instruction}' requires .target {target} or higher"}))
    if (const optional<Architecture> lowest = Architecture::parse((*fields)["target"]))
      return InstructionNeedsTarget{(*fields)["instruction"], *lowest};
  if (const auto fields = scanFields(text, {"{} '{instruction}' not supported on .target '{target}'",
                                            "{} '{instruction}' cannot be compiled for architecture '{target}'"}))
    if (const optional<Architecture> target = Architecture::parse((*fields)["target"]))
      return InstructionNotOnTarget{(*fields)["instruction"], *target};
  if (const auto fields = scanFields(text, {"Unsupported .version {ptx}; current version is",
                                            "{} '{feature}' requires PTX ISA .version {ptx} or later"}))
    if (const optional<Version> ptx = Version::parse((*fields)["ptx"]))
      return PtxTooNew{*ptx, (*fields)["feature"]};
  if (const auto fields = scanFields(text, {"Instruction '{instruction}' without '.sync' is not supported"}))
    return InstructionWithoutSync{(*fields)["instruction"]};
  if (const auto fields = scanFields(text, {"Unresolved extern function '{symbol}'"}))
    return UnresolvedDeviceFunction{readable((*fields)["symbol"])};
  return {};
}

static Fact readDeviceLinkFault(const string &text) {
  if (const auto fields = scanFields(text, {"Undefined reference to '{symbol}' in '{file}'"}))
    return UndefinedDeviceSymbol{readable((*fields)["symbol"]), (*fields)["file"]};
  if (const auto fields =
          scanFields(text, {"Multiple definition of '{symbol}' in '{second}', first defined in '{first}'"}))
    return DuplicateDeviceSymbol{readable((*fields)["symbol"]), (*fields)["first"], (*fields)["second"]};
  if (const auto fields = scanFields(text, {"Input file '{file}' newer than toolkit ({theirs} vs {ours})"})) {
    const optional<unsigned> theirs = toNumber((*fields)["theirs"]), ours = toNumber((*fields)["ours"]);
    if (theirs && ours)
      return ObjectTooNew{(*fields)["file"], {*theirs / 10, *theirs % 10}, {*ours / 10, *ours % 10}};
  }
  return {};
}

static Fact readHostLinkFault(const string &text) {
  if (const auto fields = scanFields(
          text, {"undefined reference to symbol '{symbol}@@lib", "undefined reference to symbol '{symbol}'",
                 "undefined reference to `{symbol}'", "undefined reference to '{symbol}'",
                 "undefined reference to `{symbol}", "undefined reference to {symbol}", "undefined symbol: {symbol}",
                 "unresolved external symbol {symbol} ", "unresolved external symbol {symbol}"}))
    return UndefinedSymbol{(*fields)["symbol"]};
  if (const auto fields = scanFields(text, {"{}hidden symbol `{symbol}' isn't defined"}))
    return UndefinedSymbol{readable((*fields)["symbol"]), true};
  if (const auto fields = scanFields(text, {"cannot find -l{name}:", "cannot find -l{name}",
                                            "unable to find library -l{name}", "library not found for -l{name}"}))
    return MissingLibraryFile{(*fields)["name"]};
  return {};
}

Fact readLinkFact(const Message &message) {
  // People paste a linker's words without its name.
  if (message.tool == Tool::Linker || (message.tool == Tool::Program && !message.text.starts_with("undefined symbol")))
    return readHostLinkFault(message.text);
  for (const auto read : {readOverflow, readPtxFault, readDeviceLinkFault})
    if (Fact fact = read(message.text); fact.has_value())
      return fact;
  return {};
}

} // namespace nvplus
