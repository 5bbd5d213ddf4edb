// Undoes compression and wide encodings, so that readers see ASCII and UTF-8 alone.
#ifndef SUDOKU_FORMAT_INPUT_DECODE_H
#define SUDOKU_FORMAT_INPUT_DECODE_H

#include "format/input/lines.h"

// Waits for the first bytes, and puts the decoders that they call for over the source.
// The result has failed if the bytes are not text.
Source *sd_decoded(Source *source);

// Each gives the decoder over `inner`, or `inner` itself, failed with the reason.
Source *sd_gunzipped(Source *inner);
Source *sd_transcoded(Source *inner, const char *encoding);

// The line as UTF-8, if it is sound GBK.
bool sd_from_gbk(Text line, Buffer *utf8);

#endif
