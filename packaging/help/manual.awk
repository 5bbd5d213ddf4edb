# The parts of the manual page. An option that most commands take is described once.

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    return (text ~ /^\./ ? "\\&" : "") text
}

function identity(c, o) {
    return name[c, o] " " help[c, o]
}

function is_common(c, o,    other, p, takers) {
    for (other = 1; other <= commands; other++)
        for (p = 1; p <= options[other]; p++)
            takers += identity(other, p) == identity(c, o)
    return 2 * takers > commands
}

function bold(text) {
    return "\\%\\fB" roff(text) "\\fR"
}

function write_option(c, o) {
    print ".TP"
    print (letter[c, o] == "" ? "" : bold(letter[c, o]) ", ") bold(name[c, o]) \
        (argument[c, o] == "" ? "" : " \\fI" roff(argument[c, o]) "\\fR")
    print roff(help[c, o])
}

# Indented lines are examples if they call the program, and otherwise a list of words.
function write_details(text,    paragraphs, count, p, lines, size, i, example) {
    count = split(text, paragraphs, "\n\n")
    for (p = 1; p <= count; p++) {
        example = paragraphs[p] ~ /^  sudoku /
        print example ? ".PP\n.RS 2\n.EX" : ".PP"
        size = split(paragraphs[p], lines, "\n")
        for (i = 1; i <= size; i++) {
            sub(/^ +/, "", lines[i])
            print roff(lines[i])
        }
        if (example)
            print ".EE\n.RE"
    }
}

function write_command(c,    o, common) {
    print ".SS \"sudoku " command[c] " \\fR" roff(usage[c]) "\""
    write_details(details[c])
    for (o = 1; o <= options[c]; o++)
        if (is_common(c, o))
            common = common (common == "" ? "" : ", ") bold(name[c, o])
        else
            write_option(c, o)
    print ".PP\nCommon options: " common "."
}

function write_common_options(    c, o, written) {
    for (c = 1; c <= commands; c++)
        for (o = 1; o <= options[c]; o++)
            if (is_common(c, o) && !written[identity(c, o)]++)
                write_option(c, o)
}

function write(part,    c, text) {
    if (part == "TITLE")
        print ".TH SUDOKU 1 \"\" \"sudoku " version "\" \"User Commands\""
    else if (part == "OPTIONS")
        write_common_options()
    else if (part == "STATUS")
        print roff(exit_status)
    else if (part == "FORMATS") {
        text = formats
        gsub(/ /, ", ", text)
        print roff(text) "."
    } else
        for (c = 1; c <= commands; c++)
            if (part == "SUMMARIES")
                print ".TP 10\n" bold(command[c]) "\n" roff(summary[c])
            else
                write_command(c)
}
