// The formats that a library parses. The core configuration has neither, and says so.
#ifndef SUDOKU_FORMAT_READ_DOCUMENTS_H
#define SUDOKU_FORMAT_READ_DOCUMENTS_H

#include "format/read/intake.h"

// Hands in every board of one JSON value. False, with the fault, if the text is not JSON.
// `place` is that of its start, and is moved to that of the fault.
bool sd_json_read(Intake *intake, Text json, Place *place, Reason *fault);

typedef struct XmlReader XmlReader;

// NULL after failing the source.
XmlReader *sd_xml_new(Intake *intake, Lines *lines);
void sd_xml_free(XmlReader *xml);

// Takes all that the source's window holds, and fails the source at a fault.
void sd_xml_read(XmlReader *xml);

#endif
