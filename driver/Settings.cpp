#include "driver/Settings.h"

#include "Platform/Conventions.h"
#include "Platform/System.h"
#include "Toolchain/Programs.h"

namespace nvplus {

static constexpr string_view optionPrefix = "--plus-";
static constexpr string_view settingNames[] = {
    "nvcc",      "host-compiler", "format", "output",  "color",   "plan",   "disable", "verify", "backport", "threads",
    "gpu-check", "fingerprint",   "help",   "version", "install", "legacy", "slim",    "native", "launcher"};

static string nearestOf(string_view word, const Words &choices) {
  return *std::min_element(choices.begin(), choices.end(), [&](const string &a, const string &b) {
    return editDistance(a, word) < editDistance(b, word);
  });
}

static Words parseRepairs(string_view value, const string &spelling) {
  Words known = {"all"}, names;
  for (const Repair *repair : allRepairs())
    known.emplace_back(repair->name);
  for (const string &item : split(value, ',')) {
    names.emplace_back(trim(item));
    if (!has(known, names.back()))
      throw UsageError(
          fmt::format("{} names no repair `{}`; the nearest is `{}`", spelling, names.back(), nearestOf(item, known)));
  }
  return names;
}

void refuseOnWindows(string_view feature) {
  if (onWindows)
    throw UsageError(fmt::format("`{}` is not part of the preview for Windows; it works in WSL", feature));
}

void Settings::apply(string_view name, optional<string_view> value, const string &spelling) {
  const auto refuse = [&](string_view choices) {
    return UsageError(fmt::format("{} takes {}, after a `=`", spelling, choices));
  };
  const string word = toLower(trim(value.value_or("on")));
  const auto toSwitch = [&](string_view choices = "`on` or `off`") {
    if (!isOneOf(word, {"on", "1", "yes", "true", "always", "off", "0", "no", "false", "never"}))
      throw refuse(choices);
    return isOneOf(word, {"on", "1", "yes", "true", "always"});
  };
  const auto toChoice = [&](string_view choices) {
    if (word == "auto")
      return Auto;
    return toSwitch(choices) ? Always : Never;
  };
  const std::map<string_view, string *> texts = {
      {"nvcc", &nvcc}, {"host-compiler", &hostCompiler}, {"output", &output}};
  const std::map<string_view, bool *> switches = {
      {"plan", &plan},    {"backport", &backport}, {"gpu-check", &gpuCheck}, {"fingerprint", &fingerprint},
      {"help", &help},    {"version", &version},   {"install", &install},    {"legacy", &legacy},
      {"native", &native}};
  if (texts.contains(name)) {
    if (!value)
      throw refuse("a path");
    *texts.at(name) = *value;
  } else if (switches.contains(name)) {
    *switches.at(name) = toSwitch();
  } else if (name == "verify") {
    isThorough = word == "thorough";
    verify = isThorough || toSwitch("on, off or thorough");
  } else if (name == "format") {
    if (!parseFormat(word))
      throw refuse("text, short, nvcc, msvc, json, sarif or raw");
    format = parseFormat(word).value_or(format);
  } else if (name == "color") {
    colour = toChoice("auto, always or never");
  } else if (name == "launcher") {
    if (!isOneOf(word, {"sccache", "ccache", "off"}))
      throw refuse("sccache, ccache or off");
    launcher = word == "off" ? "" : word;
  } else if (name == "slim") {
    slim = toChoice("auto, always or off");
  } else if (name == "threads") {
    threads = word == "idle" ? Always : toChoice("auto, idle or off");
  } else if (name == "disable") {
    if (!value)
      throw refuse("names of repairs, or `all`");
    append(disabled, parseRepairs(*value, spelling));
  } else {
    throw UsageError(fmt::format("there is no option {}; the nearest is {}{}", spelling, optionPrefix,
                                 nearestOf(name, {std::begin(settingNames), std::end(settingNames)})));
  }
  if (backport || legacy || !launcher.empty() || install || !hostCompiler.empty())
    refuseOnWindows(spelling);
}

static string variableOf(string_view setting) { return "NVCC_PLUS_" + toUpper(replaceAll(setting, "-", "_")); }

Settings Settings::fromEnvironment() {
  Settings settings;
  // MSBuild sets this for itself, and its tools inherit it.
  if (onWindows && !variable("MSBuildLoadMicrosoftTargetsReadOnly").empty())
    settings.format = Format::Msvc;
  for (const string_view name : settingNames) {
    const string spelling = variableOf(name), value = variable(spelling);
    // Build scripts often keep a package's version number under such a name.
    if (!value.empty() && name != "version")
      settings.apply(name, value, spelling);
  }
  return settings;
}

bool Settings::applyWord(const string &word) {
  if (!word.starts_with(optionPrefix))
    return false;
  const string_view spelling = before(word, "=");
  const string_view name = spelling.substr(optionPrefix.size());
  const optional<string_view> value = contains(word, "=") ? optional(after(word, "=")) : std::nullopt;
  apply(name, value, string(spelling));
  string &passedOn = givenAsVariables[variableOf(name)];
  passedOn = name == "disable" ? join(disabled, ",") : string(value.value_or("on"));
  // The compiles run in other folders.
  if (name == "output" || (name == "host-compiler" && namesFolder(passedOn)))
    passedOn = absolutePath(passedOn) + (passedOn.ends_with('/') ? "/" : "");
  return true;
}

Invocation Settings::takeFrom(const Invocation &invocation) {
  const Replacements ours = invocation.dropping([&](const Argument &each) { return applyWord(each.words[0]); });
  return ours.empty() ? invocation : invocation.edited(ours);
}

Words Settings::takeFrom(Words words) {
  std::erase_if(words, [&](const string &word) { return applyWord(word); });
  return words;
}

Request Settings::request(const optional<Pin> &pin) const {
  Repairs requested;
  for (const auto &[isGiven, repair] : {std::pair{legacy, &legacyRepair},
                                        {legacy, &reachRepair},
                                        {backport, &backportRepair},
                                        {slim == Always, &slimRepair},
                                        {native, &nativeRepair},
                                        {native, &reachRepair},
                                        {!launcher.empty(), &launcherRepair},
                                        {!launcher.empty(), &reachRepair},
                                        {!hostCompiler.empty(), &hostCompilerRepair}})
    if (isGiven)
      requested.push_back(repair);
  Words switchedOff = disabled;
  if (slim == Never)
    switchedOff.emplace_back(slimRepair.name);
  return {.launcher = launcher.empty() ? "" : findProgram(launcher),
          .repairs = repairsSwitchedOn(switchedOff, requested),
          .hostCompiler = hostCompiler,
          .pinnedHostCompiler = pin ? pin->hostCompiler : "",
          .heedsLocalGpus = gpuCheck,
          .mayBridge = pin && pin->mayBridge,
          .keepsToOneCore = threads == Never || has(disabled, threadsRepair.name),
          .takesAllAsLarge = slim == Always};
}

string helpOn(string_view subcommand) {
  constexpr string_view overview =
#include "help.inc"
      ;
  // A part starts with its usage, after an empty line.
  const string parts = "\n\n"
#include "subcommands.inc"
      ;
  if (subcommand.empty() || subcommand == "help")
    return string(overview);
  const string usage = fmt::format("nvcc-plus {} ", subcommand);
  const string_view rest = before(after(parts, "\n\n" + usage), "\n\nnvcc-plus ");
  if (rest.empty())
    throw UsageError(fmt::format("there is no subcommand `{}`; `nvcc-plus help` lists them", subcommand));
  return fmt::format("{}{}\n", usage, trim(rest));
}

bool answerAboutOurselves(const Settings &settings) {
  if (settings.help || settings.version)
    writeTo(standardOutput, settings.help ? helpOn("") : "nvcc-plus " NVCC_PLUS_VERSION "\n");
  return settings.help || settings.version;
}

} // namespace nvplus
