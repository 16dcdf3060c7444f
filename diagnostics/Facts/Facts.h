// What a message says, with named fields. Each compiler words these in its own way, and a rule sees none of that.
#pragma once

#include "Knowledge/Architecture.h"
#include "Knowledge/Version.h"
#include "Parse/Message.h"

#include <any>

namespace nvplus {

/// One of the structs below, or empty for a message that is not understood.
using Fact = std::any;

Fact factOf(const Message &message);
/// A message may state this beside its fact.
struct OnceTolerated;
optional<OnceTolerated> toleranceFor(const Message &message);
/// Whether a line of any program's output reports a failure that we know, whatever its shape.
bool statesFailure(string_view line);
/// Each such line, and each hint that does not name CUDA, holds one of these.
Words signsOfStatedFailures();
/// Whether it would explain a failure that gives no reason of its own.
bool hintsAtFailure(string_view line);

// The code: CodeWordings.cpp

struct UndeclaredName {
  string name; ///< with its namespace or class, if the message has that
  bool isUsedAsTemplate = false;
};
/// Something before a `::`, or as a base class or a parameter's type.
struct UnknownScope {
  string name; ///< empty if the message does not have it
};
struct MissingHeader {
  string header;
};
/// None of the overloads fits, or more than one does.
struct NoOverload {
  string function;
  Words argumentTypes;
  bool isAmbiguous = false;
};
struct NoOperator {
  string symbol;
  Words operandTypes;
};
struct NoConversion {
  string from;
  string to; ///< empty for "a built-in type"
};
/// The arguments do not fit a function that has no overloads.
struct WrongArguments {
  string function; ///< empty if the message does not name it
  bool areTooFew = false, areTooMany = false;
  /// The types of an argument and its parameter, if they are the fault.
  string given, wanted;
};
/// What is returned or assigned has the wrong type.
struct WrongValue {};

struct WrongFormatArgument {
  string type; ///< empty if the message does not name it
};
struct Redefinition {
  string function;
  Words parameterTypes;
};
struct ConflictingDeclaration {};
struct NotConstant {};
struct SyntaxError {};
struct UnexpandedPack {};
/// A type or attribute of a newer host compiler that the front end does not know.
struct UnknownHostFeature {
  enum Kind { FloatType, MallocArguments, ExceptionSpecification };

  Kind kind;
};
struct DialectTooOld {
  string needed; ///< "17" for C++17
};
struct FeatureNeedsTarget {
  string feature;
  Architecture lowest;
};
/// Older compilers took this code, or only warned of it.
struct OnceTolerated {
  /// What makes the host compiler take it again; empty if that needs a dialect before C++17.
  string flag;
};
/// Thrust was asked to run something on the GPU, by a compiler that cannot.
struct NoDeviceBackEnd {};

// Everyday mistakes: MistakeWordings.cpp

struct AsmOperandFault {
  enum Kind { WrongSize, NotScalar, NotConstant, OutputWithoutModifier };
  Kind kind;
  string constraint; ///< for a wrong size, as is `bytes`
  unsigned bytes = 0;
};

struct MissingTypename {};
struct IncompleteType {
  string type; ///< empty if the message does not name it
};
struct HostFunctionLaunched {};
struct NoTemplateInstance {};

/// The two results of a `?:` can each become the other.
struct AmbiguousChoice {
  Words types;
};

struct AmbiguousName {
  string name;
};

// Host and device: SpaceWordings.cpp

struct HostCall {
  string callee;
  optional<size_t> parameterCount;
  string caller;
  bool isFromKernel = false;
};
struct ConstexprHostCall {
  string callee;
};
/// A host function or variable is used in device code.
struct HostEntityUsed {
  string name;
  bool isWritten = false;
};
struct DeviceCallOnHost {
  string callee, caller;
};
struct DeviceVariableOnHost {
  string space; ///< "shared" for `__shared__`
  string name;
};
struct LambdaNeedsFlag {};
struct HostLambdaInKernel {
  Location definedAt;
};
struct VectorTypeOnDevice {
  Words names;
};
struct KernelAsMember {};
struct ConflictingSpecifiers {};
struct UnconfiguredLaunch {};
struct LaunchFromDevice {};
struct DynamicInitialisation {
  bool isOfSharedVariable = false;
};

// ptxas and the linkers: LinkWordings.cpp

struct ResourceOverflow {
  enum Resource { SharedMemory, Parameters, ConstantMemory };

  Resource resource;
  string kernel; ///< its signature, if the limit is a kernel's
  size_t used = 0, limit = 0;
};
struct InstructionNeedsTarget {
  string instruction;
  Architecture lowest;
};
struct InstructionNotOnTarget {
  string instruction;
  Architecture target;
};
/// `vote` or `shfl` in the form that sm_70 dropped.
struct InstructionWithoutSync {
  string instruction;
};

struct PtxTooNew {
  Version ptx;
  string feature; ///< empty if a whole file is too new
};
struct UnresolvedDeviceFunction {
  string symbol;
};
struct UndefinedDeviceSymbol {
  string symbol, file;
};
struct DuplicateDeviceSymbol {
  string symbol, firstFile, secondFile;
};
struct ObjectTooNew {
  string file;
  Version compiledBy, linkedBy;
};
struct UndefinedSymbol {
  string symbol;
  bool isHidden = false; ///< it was declared as private to the file that uses it
};
struct MissingLibraryFile {
  string linkName;
};

// The command and the machine: CommandWordings.cpp

struct UnknownOption {
  string option;
};
struct UnknownHostOption {
  string option;
};
struct UnknownTarget {
  string name;
  bool isFromPtxas = false;
  /// CUDA 12.8 and later word this otherwise.
  bool isInOldWords = false;
};
struct RealTargetAsVirtual {
  string name;
};
struct UnknownDialect {
  string name;
};
struct NotATruthValue {
  string value;
};
struct MissingValue {
  string option;
};
struct StrayInput {
  string word; ///< empty if nvcc only says that there are too many
};
struct StrayQuote {};

struct StrayGencodeItem {
  string item;
};

struct MissingInputFile {
  string path;
};
struct NoGpuForNative {};
struct UnsupportedHostCompiler {
  string family; ///< "gcc" or "clang"
  unsigned newest = 0;
};
struct HostCompilerNotRun {
  bool lacksCxx = false;
};
struct HeadersOfOtherToolkit {};
struct CannotWrite {
  string temporaryFolder; ///< if the message names a file of nvcc's in it
  bool isOutOfSpace = false;
};
// Scripts, build tools and the loader: ProgramWordings.cpp

struct MissingProgram {
  string name;
  string path; ///< where it was looked for, if the message has that
  /// False if the words may also mean a toolkit that is there, and unfit.
  bool isCertain = true;
};

struct ToolkitTooOld {
  Version needed;
};

struct SymbolNotLoaded {
  string symbol; ///< mangled
  string file;
  string version; ///< of the symbol, if one is asked for
};

struct LibraryNotLoaded {
  string file;
};

} // namespace nvplus
