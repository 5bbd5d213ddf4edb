# The parts of the zsh completion: the commands, and what _arguments must know of each.

function quoted(text,    pieces, count, i) {
    count = split(text, pieces, "'")
    text = pieces[1]
    for (i = 2; i <= count; i++)
        text = text "'\\''" pieces[i]
    return "'" text "'"
}

function write_option(c, o,    about, value, repeat) {
    about = help[c, o]
    gsub(/\[/, "(", about)
    gsub(/\]/, ")", about)
    about = "[" about "]"
    if (argument[c, o] != "") {
        value = choices(c, o)
        about = about ":" argument[c, o] ":" \
            (takes_file(c, o) ? "_files" : value == "" ? " " : "(" value ")")
    }
    repeat = name[c, o] == "--input" ? "*" : ""
    print "        " quoted(repeat name[c, o] (argument[c, o] == "" ? "" : "=") about)
    if (letter[c, o] != "")
        print "        " quoted(repeat letter[c, o] (argument[c, o] == "" ? "" : "+") about)
}

function write_case(c,    o) {
    print command[c] ")\n    specs=("
    for (o = 1; o <= options[c]; o++)
        write_option(c, o)
    if (reads_files(c))
        print "        '*:file:_files'"
    print "    )\n    ;;"
}

function write(part,    c) {
    for (c = 1; c <= commands; c++)
        if (part == "COMMANDS")
            print "    " quoted(command[c] ":" summary[c])
        else
            write_case(c)
}
