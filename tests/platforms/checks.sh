#!/usr/bin/env bash
# What the checks of every platform share. They run in an empty folder, with NATIVE naming the
# native program, FOREIGN the one under test, and RUNNER what runs that. A failed check is counted
# and the rest go on.
set -euo pipefail

# shellcheck disable=SC2034  # for the scripts that source this one
examples=$(dirname "${BASH_SOURCE[0]}")/../../examples
checks=0 failures=0

foreign() {
    timeout 60 "$RUNNER" "$FOREIGN" "$@"
}

# check WHAT COMMAND...
check() {
    checks=$((checks + 1))
    "${@:2}" && return
    echo "FAILED: $1"
    failures=$((failures + 1))
}

# transcript COMMAND...: its output, exit code and messages. The file $input, if any, is piped in.
transcript() {
    local code=0
    "$@" < <(cat "${input:-/dev/null}") 2>.messages || code=$?
    echo "exit $code"
    cat .messages
    rm .messages
}

alike() {
    diff --text "$1" "$2" >.difference || head -n 8 .difference
    [[ ! -s .difference ]]
}

# agrees EXIT_CODE ARGUMENT...: both programs give the same bytes. The exit code is stated so that
# two programs that both refuse a mistyped call do not pass.
agrees() {
    transcript "$NATIVE" "${@:2}" >.expected
    transcript foreign "${@:2}" >.actual
    grep -aqx "exit $1" .expected || echo "the native program does not exit with $1" >.actual
    check "as native: ${*:2}" alike .expected .actual
}

matches() {
    # shellcheck disable=SC2053  # a pattern
    [[ $1 == $2 ]] && return
    printf '%s\n' "$1" "does not match:" "$2"
    return 1
}

# says PATTERN COMMAND...: the whole transcript matches the shell pattern.
says() {
    check "${*:2}" matches "$(transcript "${@:2}")" "$1"
}

conclude() {
    echo "$(basename "$0"): $((checks - failures)) of $checks checks passed"
    ((failures == 0))
}
