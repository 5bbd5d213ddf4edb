# Types each line of standard input, tabs included, into an interactive shell on a terminal of its
# own. The arguments that `sudoku` is then called with go to calls.txt, a line for each call.
#
#     zsh -f type.zsh SHELL_COMMAND SETUP_COMMAND
zmodload zsh/zpty

# Waits for the next prompt, since a terminal drops what is typed too far ahead. A redrawn line
# repeats the prompt, so a mark shows that the line has run.
enter() {
    zpty -w shell "$1; echo '<do''ne>'"
    zpty -r shell screen '*<done>*<ready>*' || exit 1
}

: >calls.txt
export TERM=xterm INPUTRC=/dev/null HISTFILE=/dev/null
zpty shell "$1"
enter "$2; sudoku() { printf '%s|' \"\$@\"; echo; } >>calls.txt; PS1='<ready>'"
while IFS= read -r line; do
    enter "sudoku $line"
done
zpty -d shell
