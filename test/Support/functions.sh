# shellcheck shell=bash
# For RUN lines.

# `grep -q` stops at a match, which would fail the command before it, so the rest of the pipe is read here.
grep() {
  local status=0
  command grep "$@" || status=$?
  [[ $1 != -*q* || ! -p /dev/stdin ]] || cat >/dev/null
  return $status
}

# exits STATUS COMMAND...
exits() {
  local wanted=$1 status=0
  shift
  "$@" || status=$?
  [[ $status == "$wanted" ]] || { echo "status $status, and not $wanted: $*" >&2; return 1; }
}

# silently COMMAND...: it succeeds and prints nothing.
silently() {
  local output
  output=$("$@" 2>&1) && [[ -z $output ]] && return
  echo "$output" >&2
  return 1
}

# needs_retry NAME ARGUMENT...: the command fails without the repair, and succeeds with it.
needs_retry() {
  exits 0 not nvcc-plus --plus-disable="$1" --plus-verify=off "${@:2}" &>"without-$1.log" || return
  nvcc-plus "${@:2}"
}

# needs_repair NAME ARGUMENT...: the same, and the repair is in the first plan.
needs_repair() { needs_retry "$@" && [[ $(nvcc-plus --plus-plan "${@:2}") == *"repair $1:"* ]]; }

on_terminal() { script -qec "$*" /dev/null </dev/null; }

on_arm() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$@"; }

# eventually COMMAND...: it succeeds within half a minute.
eventually() {
  for _ in {1..600}; do
    "$@" && return
    sleep 0.05
  done
  return 1
}

# The RUN lines are one script, so a failure has to say where it was.
run_line=
trap '[[ $BASH_COMMAND != *RUN:\ at* ]] || run_line=${BASH_COMMAND#: }' DEBUG
trap '(($? == 0)) || echo "failed in $run_line" >&2' EXIT
