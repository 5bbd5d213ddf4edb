# Reads the help of the program $SUDOKU into tables, then copies a template, in which a line
# `@PART@` stands for what write(PART) prints. Help that it cannot read fails the build.
#
#     command[c], summary[c], usage[c], details[c]          for c from 1 to commands
#     name[c, o], letter[c, o], argument[c, o], help[c, o]  for o from 1 to options[c]
#     version, formats, techniques, exit_status

function fail(why) {
    print "read.awk: " why | "cat >&2"
    exit 1
}

function run(arguments,    call, line, text) {
    call = "\"$SUDOKU\" " arguments
    while ((call | getline line) > 0)
        text = text line "\n"
    if (close(call) != 0 || text == "")
        fail("sudoku " arguments " failed")
    return text
}

# What follows the first match of `start`, up to the end of its paragraph.
function paragraph(text, start) {
    if (!match(text, start))
        fail("the help has no '" start "'")
    text = substr(text, RSTART + RLENGTH) "\n"
    return substr(text, 1, index(text, "\n\n") - 1)
}

function words(text) {
    gsub(/[, \n]+/, " ", text)
    gsub(/^ | $/, "", text)
    return text
}

# Removes from `rest`, and returns, the start that matches.
function take(pattern,    taken) {
    if (!match(rest, "^" pattern))
        return ""
    taken = substr(rest, 1, RLENGTH)
    rest = substr(rest, RLENGTH + 1)
    return taken
}

function read_option(c, o, line) {
    rest = line
    take(" +")
    letter[c, o] = words(take("-[A-Za-z], "))
    name[c, o] = take("--[a-z0-9-]+")
    argument[c, o] = words(take(" [^ ]+"))
    take(" +")
    help[c, o] = rest
    if (name[c, o] == "" || rest == "")
        fail("cannot read the option '" line "'")
}

function read_command(c, line,    text, lines, o) {
    rest = line
    take(" +")
    command[c] = take("[^ ]+")
    take(" +")
    summary[c] = rest
    text = run(command[c] " --help")
    usage[c] = paragraph(text, "^Usage: sudoku [^ ]+ ")
    options[c] = split(paragraph(text, "\nOptions:\n"), lines, "\n")
    for (o = 1; o <= options[c]; o++)
        read_option(c, o, lines[o])
    text = substr(text, 1, index(text, "\n\nOptions:\n") - 1)
    details[c] = substr(text, index(text, "\n\n") + 2)
}

function takes_file(c, o) {
    return argument[c, o] == "FILE" || (argument[c, o] != "" && help[c, o] ~ /a file/)
}

function reads_files(c) {
    return usage[c] ~ /FILE/
}

# The words that an option accepts, or "". Most options list them in their help, as "a, b or c".
function choices(c, o,    text) {
    if (argument[c, o] == "")
        return ""
    rest = help[c, o]
    gsub(/ \(the default\)/, "", rest)
    take("[^:]*: ")
    text = take("[a-z0-9-]+(, [a-z0-9-]+)* or [a-z0-9-]+")
    if (sub(/ or /, " ", text))
        return words(text)
    if (argument[c, o] == "FORMAT")
        return formats
    return name[c, o] == "--technique" ? techniques : ""
}

function read_program(    overview, lines, c) {
    version = words(paragraph(run("--version"), "^sudoku "))
    overview = run("--help")
    formats = words(paragraph(overview, "\nFormats: "))
    exit_status = paragraph(overview, "\nExit status: ")
    techniques = words(paragraph(run("rate --help"), "\nTechniques[^\n]*\n"))
    commands = split(paragraph(overview, "\nCommands[^\n]*\n"), lines, "\n")
    for (c = 1; c <= commands; c++)
        read_command(c, lines[c])
}

BEGIN { read_program() }
/^ *@[A-Z]+@$/ { gsub(/[ @]/, ""); write($0); next }
{ print }
