#include "format/input/fold.h"

#include "format/input/decode.h"

enum { INVISIBLE = 0, NOT_UTF8 = 0x110000 };

// Heavy and double bars differ from light ones, since they mark the boxes where both are drawn.
static const struct {
    uint32_t first, last;
    char plain;
} kin[] = {
    {0x000b, 0x000c, ' '}, {0x001a, 0x001a, ' '},       {0x00a0, 0x00a0, ' '},
    {0x00a6, 0x00a6, '|'}, {0x00ad, 0x00ad, INVISIBLE}, {0x00b7, 0x00b7, '.'},
    {0x00d7, 0x00d7, 'x'}, {0x2000, 0x200a, ' '},       {0x200b, 0x200f, INVISIBLE},
    {0x2010, 0x2015, '-'}, {0x2016, 0x2016, '!'},       {0x2018, 0x2019, '\''},
    {0x201c, 0x201d, '"'}, {0x2022, 0x2022, '.'},       {0x202a, 0x202e, INVISIBLE},
    {0x202f, 0x202f, ' '}, {0x2060, 0x2060, INVISIBLE}, {0x2212, 0x2212, '-'},
    {0x2219, 0x2219, '.'}, {0x22c5, 0x22c5, '.'},       {0x2502, 0x2502, '|'},
    {0x2503, 0x2503, '!'}, {0x2506, 0x2507, '|'},       {0x250a, 0x250b, '|'},
    {0x254e, 0x254f, '|'}, {0x2551, 0x2551, '!'},       {0x2500, 0x257f, '='},
    {0x25a1, 0x25a1, '.'}, {0x3000, 0x3000, ' '},       {0x3001, 0x3001, ','},
    {0x3002, 0x3002, '.'}, {0x30fb, 0x30fb, '.'},       {0xfeff, 0xfeff, INVISIBLE},
};

static bool is_plain(uint32_t code) {
    return (code >= ' ' && code < 0x7f) || code == '\t' || code == '\n' || code == '\r';
}

static char plain_kin(uint32_t code) {
    enum { FIRST_WIDE = 0xff01, LAST_WIDE = 0xff5e };
    if (is_plain(code))
        return (char)code;
    if (code >= FIRST_WIDE && code <= LAST_WIDE)
        return (char)(code - FIRST_WIDE + '!');
    for (size_t i = 0; i < sizeof kin / sizeof *kin; i++)
        if (code >= kin[i].first && code <= kin[i].last)
            return kin[i].plain;
    return FOREIGN;
}

// Takes one character, or one byte that starts none.
static uint32_t take_utf8(Text *text) {
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    size_t length = 1U + (bytes[0] >= 0xc2) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    bool whole = length <= text->length && (length > 1 || bytes[0] < 0x80);
    uint32_t code = length == 1 ? bytes[0] : bytes[0] & (0x7fU >> length);
    for (size_t i = 1; whole && i < length; i++) {
        whole = (bytes[i] & 0xc0) == 0x80;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    *text = text_from(*text, whole ? length : 1);
    return whole ? code : NOT_UTF8;
}

static bool all_plain(Text line) {
    unsigned char odd = 0;
    for (size_t i = 0; i < line.length; i++)
        odd |= !is_plain((unsigned char)line.bytes[i]);
    return !odd;
}

// Latin-1's no-break space and middle dot would also pass for the halves of GBK characters.
static bool may_be_gbk(Text line) {
    while (line.length) {
        unsigned char byte = (unsigned char)*line.bytes;
        if (take_utf8(&line) == NOT_UTF8 && plain_kin(byte) == FOREIGN)
            return true;
    }
    return false;
}

Text sd_fold(Text line, Buffer *scratch) {
    if (all_plain(line))
        return line;
    Buffer utf8 = {0};
    if (may_be_gbk(line) && sd_from_gbk(line, &utf8))
        line = (Text){utf8.bytes, utf8.size};
    scratch->size = 0;
    char *folded = buffer_reserve(scratch, line.length);
    while (folded && line.length) {
        unsigned char byte = (unsigned char)*line.bytes;
        uint32_t code = take_utf8(&line);
        // A stray byte is taken for Latin-1.
        char plain = plain_kin(code == NOT_UTF8 ? byte : code);
        if (plain != INVISIBLE)
            folded[scratch->size++] = plain;
    }
    sd_buffer_free(&utf8);
    return (Text){folded ? folded : "", scratch->size};
}
