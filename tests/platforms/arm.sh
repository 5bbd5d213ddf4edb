#!/usr/bin/env bash
# What is particular to aarch64, most of which only the machine code can show.
#
#     arm.sh LIBRARY      libsudoku.a
# shellcheck source=tests/platforms/checks.sh
source "$(dirname "$0")/checks.sh"

aarch64-linux-gnu-objdump -d --no-show-raw-insn "$1" >library.txt
awk '/file format/ { inside = /^portable_3x3/ } inside' library.txt >kernel.txt
check "the 9x9 kernel works on NEON registers" test "$(grep -c 'v[0-9]*\.16b' kernel.txt)" -gt 1000

# A fused multiply-add rounds once where x86 rounds twice, so a long search could take another turn.
says 'exit 1' grep -m 3 -wE 'fn?m(add|sub)|fml[as]' library.txt

says 'exit 2*this CPU has no avx2 path; its best is neon' foreign --isa avx2
conclude
