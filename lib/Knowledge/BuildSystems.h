// How each build system is recognised, and how a person tells it what a diagnostic advises.
#pragma once

#include "Knowledge/Architecture.h"

namespace nvplus {

/// Each way is the end of a sentence, in which `{}` stands for the value. It is empty if none is known.
struct BuildSystem {
  string_view name;
  /// Parts of its commands and its output, with `|` between them.
  string_view signs;
  string_view passFlag;
  string_view setArchitecture;
  string_view setHostCompiler;
  string_view setDialect;
  string_view compileSeparately;
  string_view compileAsCuda;
  string_view includeToolkit;
  string_view includeCccl;
  string_view linkLibrary;
  string_view linkDeviceCode;
};

/// From a command or a log; null if it shows none. Of several, it is the one that writes nvcc's command.
const BuildSystem *buildSystemShownBy(string_view text);
/// For a compile under `run`, whose command was this tool.
const BuildSystem *buildSystemUnder(string_view tool, const BuildSystem *shown);
/// Whether these paths are of a test that a build tool makes of the compiler, and not of the project.
bool isTestOfBuildTool(string_view paths);
/// "; in CMake, set ...", or nothing if the system or its way is not known.
string wayIn(const BuildSystem *system, string_view BuildSystem::*way, string_view value = "");
/// The same for an architecture, which each system spells differently.
string wayToTarget(const BuildSystem *system, Architecture architecture);

} // namespace nvplus
