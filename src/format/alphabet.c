#include "format/alphabet.h"

#include <string.h>

static const char counting[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

static char other_case(char symbol) {
    return (char)(is_letter(symbol) ? symbol ^ ('a' - 'A') : symbol);
}

Alphabet sd_alphabet(AlphabetKind kind, int order, bool lower_case) {
    static const size_t first[ALPHABET_KINDS] = {1, 0, 10};
    Alphabet alphabet = {.from_zero = kind == ALPHABET_FROM_ZERO};
    if (first[kind] + (size_t)order >= sizeof counting)
        return alphabet;
    memcpy(alphabet.symbols, counting + first[kind], (size_t)order);
    for (int i = 0; lower_case && i < order; i++)
        alphabet.symbols[i] = other_case(alphabet.symbols[i]);
    return alphabet;
}

// A range runs on from 9 to A, so that "0-F" means what people mean by it.
static char successor(char symbol, char last) {
    if (symbol == '9')
        return is_lower(last) ? 'a' : 'A';
    return (char)(symbol + 1);
}

static bool add_symbol(Alphabet *alphabet, char symbol, Reason *reason) {
    size_t size = strlen(alphabet->symbols);
    if (!is_digit(symbol) && !is_letter(symbol) && !strchr("$%&*+?@^_~", symbol))
        return sd_refuse(reason, "symbols are ASCII letters, digits or any of $%%&*+?@^_~");
    if (strchr(alphabet->symbols, symbol))
        return sd_refuse(reason, "the symbol '%c' comes twice", symbol);
    if (size == MAX_ORDER)
        return sd_refuse(reason, "there are more than %d symbols", MAX_ORDER);
    alphabet->symbols[size] = symbol;
    return true;
}

bool sd_alphabet_parse(const char *text, Alphabet *alphabet, Reason *reason) {
    *alphabet = (Alphabet){0};
    for (; *text; text++) {
        char symbol = *text;
        char last = symbol;
        if (text[1] == '-' && text[2]) {
            text += 2;
            last = *text;
        }
        if (last < symbol)
            return sd_refuse(reason, "the range %c-%c runs backwards", symbol, last);
        for (; symbol != last; symbol = successor(symbol, last))
            if (!add_symbol(alphabet, symbol, reason))
                return false;
        if (!add_symbol(alphabet, last, reason))
            return false;
    }
    if (strlen(alphabet->symbols) < MIN_ORDER)
        return sd_refuse(reason, "a board needs at least %d symbols", MIN_ORDER);
    alphabet->from_zero = strchr(alphabet->symbols, '0') != NULL;
    return true;
}

bool sd_alphabet_equal(const Alphabet *a, const Alphabet *b) {
    return a->from_zero == b->from_zero && strcmp(a->symbols, b->symbols) == 0;
}

int sd_alphabet_digit(const Alphabet *alphabet, char symbol) {
    if (!symbol)
        return 0;
    const char *found = strchr(alphabet->symbols, symbol);
    if (!found && is_letter(symbol))
        found = strchr(alphabet->symbols, other_case(symbol));
    return found ? (int)(found - alphabet->symbols) + 1 : 0;
}
