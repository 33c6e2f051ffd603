// Writes names that come from users' programs so that they stay text, whatever bytes they hold.
// The output is always valid UTF-8 with no control character. This module needs only libc.
#pragma once

#include <stdio.h>

// Writes a JSON string with its quotes, or `null` for NULL. A byte that is not UTF-8 becomes U+FFFD.
void quote_json(FILE *out, const char *text);

// Writes `text` for a terminal. Control characters and bytes that are not UTF-8 become \xNN.
void quote_plain(FILE *out, const char *text);
void quote_plain_part(FILE *out, const char *text, size_t length);

// Writes part of a DOT string, WITHOUT the quotes, so that a label can be built from several parts.
// Graphviz then shows what quote_plain() writes. Not for record shapes, whose labels have more syntax.
void quote_dot(FILE *out, const char *text);

// Writes XML character data, or an attribute's value WITHOUT the quotes. What XML cannot hold becomes \xNN.
void quote_xml(FILE *out, const char *text);
