#include "logic/phrases.h"

static Phrase ring_phrase(Form form) {
    static const char *const conclusions[] = {
        [FORM_ONE_ESCAPE] = "Only {escape} can prevent that, so {effect}.",
        [FORM_ONE_DIGIT] = "Only {key} in {escape|} can prevent that, so {effect}.",
        [FORM_NAKED_SUBSET] = "So {escape+|} takes another digit, and with {subset+} uses up {key} "
                              "in {unit1}: {effect}.",
        [FORM_HIDDEN_SUBSET] =
            "Only {escape|} can prevent that, so between them they hold at most one of {key}. "
            "The rest must fill {subset}, the only other room for them in {unit1}: {effect}.",
        [FORM_LOCKED_DIGIT] = "Only {escape|} can prevent that, and one of them must be the {key} "
                              "of {unit1}, so {effect}.",
    };
    return (Phrase){
        "If {ring} all held {digits|}, the two digits could be swapped for a second solution. ",
        conclusions[form]};
}

static Phrase grave_phrase(Form form) {
    static const char *const conclusions[] = {
        [FORM_ONE_ESCAPE] = "So {escape} is {key|}, and {effect}.",
        [FORM_ONE_DIGIT] = "So {escape|} is {key}, and {effect}.",
        [FORM_NAKED_SUBSET] = "So one of those candidates is true, and with {subset+} uses up "
                              "{key} in {unit1}: {effect}.",
        [FORM_LOCKED_DIGIT] = "So one of the two cells takes such a candidate, and the other is "
                              "the {key} of {unit1}: {effect}.",
    };
    return (Phrase){
        "Without {extras}, every blank cell would have two candidates, and "
        "every digit that a unit lacks two places in it, which never gives exactly one solution. ",
        conclusions[form]};
}

static Phrase wing_phrase(Form form) {
    if (form == FORM_DOUBLY_LINKED)
        return (Phrase){
            "{body+} see each other, and {wing+} sees those of them that could be {key|}. ",
            "Together they hold each of {digits} exactly once, so {effect}."};
    return (Phrase){"{body+} see each other, and {wing+} sees those of them that could be {key}. ",
                    "Either {wing} is {digit}, or they lose {key} and need all their other digits, "
                    "{digit} among them. So {effect}."};
}

static Phrase chain_phrase(Form form) {
    switch (form) {
    case FORM_CONTRADICTION:
        return (Phrase){"{branches} ", "That is a contradiction, so {effect}."};
    case FORM_EITHER_WAY:
        return (Phrase){"{branches} ", "Either way, {effect}."};
    case FORM_EVERY_DIGIT:
        return (Phrase){"{body+} takes one of its candidates. {branches} ",
                        "In each case, {effect}."};
    case FORM_EVERY_PLACE:
        return (Phrase){"The {assumed} of {unit1} is in {body|}. {branches} ",
                        "In each case, {effect}."};
    default:
        return (Phrase){"{branches} ", "That closes a ring, in which either all these statements "
                                       "hold or all their opposites do. Either way, {effect}."};
    }
}

Phrase sd_phrase_for(const Step *step) {
    static const char locked[] =
        "In {unit1}, {digits} can go only in {body|}, so it is nowhere else in {unit2}";
    static const char hidden[] =
        "In {unit1}, the digits {digits} can go only in {body}, and so fill them";
    switch (step->technique) {
    case FULL_HOUSE:
        return (Phrase){"{body} is the last blank cell of {unit1}, ", "so it is {digit}."};
    case HIDDEN_SINGLE:
        return (Phrase){"In {unit1}, {digit} has only one place left, ", "so {effect}."};
    case NAKED_SINGLE:
        return (Phrase){"{body} has only one candidate left, ", "so it is {digit}."};
    case DIRECT_POINTING:
    case DIRECT_CLAIMING:
        return (Phrase){locked, ". That leaves it one place in {unit3}: {effect}."};
    case POINTING:
    case CLAIMING:
        return (Phrase){locked, ": {effect}."};
    case DIRECT_HIDDEN_PAIR:
    case DIRECT_HIDDEN_TRIPLE:
        return (Phrase){hidden, ". That leaves {digit} one place in {unit1}: {effect}."};
    case HIDDEN_PAIR:
    case HIDDEN_TRIPLE:
    case HIDDEN_QUAD:
        return (Phrase){hidden, ": {effect}."};
    case NAKED_PAIR:
    case NAKED_TRIPLE:
    case NAKED_QUAD:
        return (Phrase){"In {unit1}, {body} have only {digits} between them, ",
                        "and so use those up: {effect}."};
    case X_WING:
    case SWORDFISH:
    case JELLYFISH:
        return (Phrase){"In {bases}, {digits} can go only in {body|}. ",
                        "Those cells therefore supply the {digits} of {covers}, so {effect}."};
    case SKYSCRAPER:
    case KITE:
    case TURBOT_FISH:
    case EMPTY_RECTANGLE:
    case GROUPED_TURBOT_FISH:
        return (Phrase){
            "The {digits} of {unit1} is in {end1} or {end2}, and that of {unit2} in {end3} or "
            "{end4}. ",
            "As {end2} and {end3} share {unit3}, {digits} is in {end1} or {end4}, so {effect}."};
    case THREE_STRONG_LINKS:
        return (Phrase){"The {digits} of {unit1} is in {end1} or {end2}, that of {unit2} in {end3} "
                        "or {end4}, and that of {unit3} in {end5} or {end6}. ",
                        "As {end2} and {end3} share {unit4}, and {end4} and {end5} share {unit5}, "
                        "{digits} is in {end1} or {end6}, so {effect}."};
    case XY_WING:
        return (Phrase){"Whichever digit {body+} takes, it forces {key} into {wing+|}, ",
                        "so {effect}."};
    case XYZ_WING:
        return (Phrase){"Either {body+} is {key}, or it forces {key} into {wing+|}, ",
                        "so {effect}."};
    case WXYZ_WING:
    case VWXYZ_WING:
        return wing_phrase(step->form);
    case UNIQUE_RECTANGLE:
    case UNIQUE_LOOP:
        return ring_phrase(step->form);
    case BUG:
        return grave_phrase(step->form);
    case ALIGNED_PAIR_EXCLUSION:
    case ALIGNED_TRIPLET_EXCLUSION:
        return (Phrase){
            "Whatever {body+} take must leave a candidate in {wing+}, which they all see. ",
            "{trials}So {effect}."};
    default:
        return chain_phrase(step->form);
    }
}
