// The parts that a predicate's format is parsed into. All are immutable.
#pragma once

#import <Foundation/Foundation.h>

typedef enum {
    EXPRESSION_CONSTANT,
    EXPRESSION_SELF,
    EXPRESSION_KEY_PATH,
    EXPRESSION_VARIABLE,
    EXPRESSION_LIST
} ExpressionKind;

// One side of a comparison.
@interface SelkieExpression : NSObject
// The content is the constant, nothing, the key path, the variable's name, or an array of expressions.
+ (instancetype)expressionOfKind:(ExpressionKind)kind content:(id)content;
- (id)valueWithObject:(id)object bindings:(NSDictionary *)bindings;
- (SelkieExpression *)expressionWithBindings:(NSDictionary *)bindings;
@end

typedef enum {
    RELATION_EQUAL,
    RELATION_UNEQUAL,
    RELATION_AT_MOST,
    RELATION_AT_LEAST,
    RELATION_LESS,
    RELATION_GREATER,
    RELATION_BETWEEN,
    RELATION_IN,
    RELATION_CONTAINS,
    RELATION_BEGINS_WITH,
    RELATION_ENDS_WITH,
    RELATION_LIKE,
    RELATION_MATCHES,
    RELATION_COUNT,
} Relation;

extern const char *const RELATION_NAMES[RELATION_COUNT];

typedef enum { QUANTIFIER_ABSENT, QUANTIFIER_ANY, QUANTIFIER_ALL } Quantifier;

typedef struct {
    Quantifier quantifier;
    SelkieExpression *left, *right;
    Relation relation;
    NSStringCompareOptions options;
} Comparison;

NSPredicate *predicate_for_comparison(Comparison comparison);

// Supplies the next argument, given its conversion character and its length modifier or 0.
typedef id (^ArgumentSource)(unichar conversion, unichar modifier);

// Raises NSInvalidArgumentException, saying where, unless the whole format is understood.
NSPredicate *parse_predicate(NSString *format, ArgumentSource next_argument);
