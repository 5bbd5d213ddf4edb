# The parts of the bash completion: the cases of its tables.

function write_options(c,    o, names) {
    for (o = 1; o <= options[c]; o++)
        names = names " " name[c, o]
    printf "    %s) options='%s' files=%s ;;\n", command[c], words(names),
        reads_files(c) ? "true" : "false"
}

function write_values(c,    o, pattern) {
    for (o = 1; o <= options[c]; o++) {
        if (argument[c, o] == "")
            continue
        pattern = command[c] ":" name[c, o]
        if (letter[c, o] != "")
            pattern = pattern " | " command[c] ":" letter[c, o]
        printf "    %s) words='%s' files=%s ;;\n", pattern, choices(c, o),
            takes_file(c, o) ? "true" : "false"
    }
}

function write(part,    c, names) {
    for (c = 1; c <= commands; c++) {
        names = names " " command[c]
        if (part == "OPTIONS")
            write_options(c)
        else if (part == "VALUES")
            write_values(c)
    }
    if (part == "COMMANDS")
        print "    local commands='" words(names) "'"
}
