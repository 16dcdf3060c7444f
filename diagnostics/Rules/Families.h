// The rules. Each one either reports on its case or leaves it alone.
#pragma once

#include "Rules/Case.h"

namespace nvplus {

// Environment.cpp
void mixedHeaders(Case &c);
void unusableTemporaryFolder(Case &c);
void killedStep(Case &c);
// CommandLine.cpp
void unknownOption(Case &c);
void splitArgument(Case &c);
void splitAtCommas(Case &c);
void unsupportedDialect(Case &c);
void switchWithoutTruthValue(Case &c);
// HostCompilers.cpp
void unsupportedHostCompiler(Case &c);
void missingHostCompiler(Case &c);
// SystemHeaders.cpp
void stdFunctionBug(Case &c);
void unparsableSystemHeader(Case &c);
// Architectures.cpp
void unsupportedArchitecture(Case &c);
void nativeWithoutGpu(Case &c);
void featureNeedsArchitecture(Case &c);
// HostOnlyFiles.cpp
void cudaInHostCompiler(Case &c);
void toolkitHeaderNotOnPath(Case &c);
// MissingNames.cpp
void missingKeyword(Case &c);
void missingName(Case &c);
void missingOverload(Case &c);
void missingHeader(Case &c);
// Types.cpp
void atomicOfOtherType(Case &c);
void vectorArithmetic(Case &c);
void devicePointerAsRaw(Case &c);
// WarpFunctions.cpp
void warpCallWithoutMask(Case &c);
// BuildTools.cpp
void buildToolFailure(Case &c);
// Packages.cpp
void missingPackage(Case &c);
// ChangedApis.cpp
void removedProperty(Case &c);
void changedSignature(Case &c);
void redefinedFallback(Case &c);
void synchronizeInKernel(Case &c);
// HalfTypes.cpp
void halfOperatorsOff(Case &c);
void halfInPrintf(Case &c);
// ExecutionSpaces.cpp
void lambdaInKernel(Case &c);
void cpuIntrinsicInKernel(Case &c);
void constexprHostCall(Case &c);
void hostFunctionInKernel(Case &c);
void hostVariableInKernel(Case &c);
void deviceEntityOnHost(Case &c);
// Kernels.cpp
void kernelDeclaration(Case &c);
void callWithoutLaunch(Case &c);
void dynamicInitialisation(Case &c);
void externSharedInTemplate(Case &c);
void variableSharedSize(Case &c);
// Linking.cpp
void needsSeparateCompilation(Case &c);
void undefinedInDeviceLink(Case &c);
void multipleDeviceDefinitions(Case &c);
void missingDeviceLink(Case &c);
void missingLibrary(Case &c);
void staticTemplateStub(Case &c);
void objectNewerThanToolkit(Case &c);
void linkAfterHostSwitch(Case &c);
// Limits.cpp
void tooMuchSharedMemory(Case &c);
void tooManyParameterBytes(Case &c);
void tooMuchConstantMemory(Case &c);
void unsupportedInstruction(Case &c);
void ptxTooNew(Case &c);
// TemplateLibraries.cpp
void libraryNeedsDialect(Case &c);
void errorInsideTemplateLibrary(Case &c);
// RunTime.cpp
void runTimeError(Case &c);

} // namespace nvplus
