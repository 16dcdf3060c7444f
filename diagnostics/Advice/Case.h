// One message under examination: what a rule is given, and how it answers.
// A rule sees facts and tokens, never the message's text, and cannot call anything proven or hide another error.
#pragma once

#include "Correlate/Declarations.h"
#include "Facts/Facts.h"
#include "Facts/KnownTexts.h"
#include "Facts/Symbols.h"
#include "Knowledge/Libraries.h"
#include "Proof/Prover.h"

namespace nvplus {

class Case {
public:
  struct Stated {
    const Message *message;
    Fact fact;
  };

  /// `all` holds the fact of every message in the batch.
  Case(Explanation &explanation, const Fact &fact, const vector<Stated> &all, Prover &prover, Context &context);

  /// Null if the message states another.
  template <class F> const F *fact() const { return std::any_cast<F>(&fact_); }
  /// Those that the same run states, with this message's own.
  template <class F> vector<const F *> factsOfRun() const { return factsWhere<F>(false); }
  template <class F> vector<const F *> factsOfLine() const { return factsWhere<F>(true); }

  bool hasFact() const { return fact_.has_value(); }
  /// The row of data that fits the message, if one does.
  optional<KnownText> knownText() const;
  optional<OnceTolerated> tolerance() const { return toleranceFor(message_); }
  /// Whether no error of the same run comes before it, so that it cannot follow from one.
  bool isFirstError() const;

  Tool tool() const { return message_.tool; }
  bool isError() const { return message_.isError(); }
  bool isFromHostCompiler() const { return message_.isFromHostCompiler(); }
  bool isFromMicrosoftLinker() const { return message_.code.starts_with("LNK"); }
  /// Whether a linker met it in the host code that nvcc wrote for a CUDA file.
  bool isInGeneratedHostCode() const;
  /// Where the tool put it, which may be inside a library.
  const Location &reportedAt() const { return message_.location; }
  /// The user's line that led there, if one is known.
  const Location &place() const { return diagnostic_.location; }
  /// Whether a template that the user's code instantiates led there.
  bool isInstantiatedByUser() const;
  /// The library's function or class that the user's line asked for; empty if that does not show.
  string entryPoint() const;
  /// The first library whose namespace the message or its notes name; null if there is none.
  const Library *libraryInvolved() const;
  /// The input file that it is about; empty if that is not known.
  string source() const;
  /// The object or work file that a linker names, in the user's words.
  string object() const;

  /// The tokens of the line at `place`, or in a log of the tool's copy of it.
  Tokens line();
  /// The one among them that the tool has marked; null if it gives no column.
  const Token *markedToken();

  /// Whether a change would cure this error.
  Verdict test(const Change &change) { return prover_.test(message_, change).on(message_); }

  /// The index of the first of these experiments that cures it.
  optional<size_t> firstCure(const vector<Change> &changes) { return prover_.firstCure(message_, changes); }
  HostOpinion askHostCompiler() { return prover_.askHostCompiler(message_); }

  /// Gives the tool's own headline a code of ours, for advice that names no cause.
  void keepHeadline(string_view code);
  /// Explains the message by a cause that the compile, the installed files or the log show.
  void report(string_view code, string headline);
  /// Explains it by a cause that is only likely. `check` says how to find out.
  void guess(string_view code, const string &cause, const string &check);
  bool isExplained() const { return explanation_.isByRule; }

  void note(string text, const Location &place = {}) { diagnostic_.notes.push_back({place, std::move(text)}); }
  /// Notes the user's lines that include the one at `place`.
  void noteIncludes();
  void pointAt(string_view word);
  void moveTo(const Location &place);
  /// Moves it to the user's line that has this PTX instruction, if that can be traced.
  void moveToInstruction(string_view instruction, optional<Architecture> target);
  /// For a fault of the toolchain, which no line of a source is to blame for.
  void removePlace();

  /// Advice that cannot be tried.
  void advise(string text, Claim claim = Claim::Judgement, Words flags = {});
  void suggest(Suggestion suggestion);
  /// Without edits, this is plain advice.
  void suggestEdits(string text, vector<Replacement> edits, Claim claim);
  /// Lets `finish` make the fix in private. The first offer counts.
  void offerCure(Cure cure);
  bool hasAdvice() const { return !explanation_.suggestions.empty(); }
  void setAdvisedTarget(Architecture target) { explanation_.advisedTarget = target; }

  Context &context;

private:
  template <class F> vector<const F *> factsWhere(bool onSameLine) const {
    vector<const F *> found;
    for (const Stated &other : all_) {
      const F *fact = std::any_cast<F>(&other.fact);
      if (fact && areOfSameRun(message_, *other.message) &&
          (!onSameLine || other.message->location.isSameLine(message_.location)))
        found.push_back(fact);
    }
    return found;
  }

  Explanation &explanation_;
  Diagnostic &diagnostic_;
  const Message &message_;
  const Fact &fact_;
  const vector<Stated> &all_;
  Prover &prover_;
  vector<Token> excerpt_;
};

} // namespace nvplus
