/* The letters of type encodings. Part of <objc/runtime.h>. */
#ifndef SELKIE_OBJC_TYPE_LETTERS_H
#define SELKIE_OBJC_TYPE_LETTERS_H

/* Integers, */
#define _C_BOOL 'B'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_BFLD 'b'
/* other numbers, */
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_COMPLEX 'j'
#define _C_VECTOR '!'
/* pointers, */
#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
/* the brackets of aggregates, */
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_UNION_B '('
#define _C_UNION_E ')'
/* types without a value, */
#define _C_VOID 'v'
#define _C_UNDEF '?'
/* and qualifiers. */
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_OUT 'o'
#define _C_INOUT 'N'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'
#define _C_GCINVISIBLE '|'

#endif
