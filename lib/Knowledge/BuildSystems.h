// How each build system is recognised, and how a person tells it what a diagnostic advises.
#pragma once

#include "Knowledge/Architecture.h"

namespace nvplus {

/// Each way is the end of a sentence, in which `{}` stands for the value. It is empty if none is known.
struct BuildSystem {
  string_view name;
  /// Parts of its commands and its output, with `|` between them.
  string_view signs;
  /// The usual one that builds a project.
  string_view command;
  /// It builds other people's packages, so that its user can set variables, and edits no file.
  bool isInstaller = false;
  string_view passFlag;
  string_view setArchitecture;
  string_view setHostCompiler;
  string_view setDialect;
  string_view compileSeparately;
  string_view compileAsCuda;
  string_view includeToolkit;
  string_view includeCccl;
  string_view includeFolder;
  string_view libraryFolder;
  string_view linkLibrary;
  string_view linkDeviceCode;
  string_view passToCmake;
};

/// From a command or a log; null if it shows none. Of several, it is the one that writes nvcc's command.
const BuildSystem *buildSystemShownBy(string_view text);
/// The name of the installer that a log shows, or empty text.
string_view installerShownBy(string_view text);
/// For a build that was started with this tool.
const BuildSystem *buildSystemUnder(string_view tool, const BuildSystem *shown);
/// What works under any tool: the variables that nvcc, the host compiler and CMake read.
const BuildSystem &waysByVariable();
/// Whether these paths are of a test that a build tool makes of the compiler, and not of the project.
bool isTestOfBuildTool(string_view paths);
} // namespace nvplus
