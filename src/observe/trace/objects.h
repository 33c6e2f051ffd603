// Describing what a pointer may point to. Nothing is trusted: an argument that is declared as an object can
// be dangling, or no pointer at all. No lock may be held.
#pragma once

#include "model/class.h"

#include <stdio.h>

void objects_start(void);

// Copies as many of the bytes as can be read, and returns that number.
size_t peek(void *to, const void *from, size_t size);

// The class of an object whose first word can be read, or Nil if that is not a class.
Class checked_class_of(id object);

// Never NULL, and runs no code of the program's.
const char *name_of_class(Class realized);

// A string or number as its literal, a class as its name, and any other object as <Dock 0x1a2b>.
void object_print(FILE *out, id object);

// Returns false, having written nothing, unless it is a string or a number.
bool literal_print(FILE *out, id object, Class cls);

// In quotes, and cut short if it is long.
void c_string_print(FILE *out, const char *string);
