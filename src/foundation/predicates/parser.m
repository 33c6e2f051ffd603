// Parses a predicate's format by recursive descent. Arguments become constants, and are never parsed.
//
//   predicate  = conjunct {OR conjunct}          comparison = [ANY | SOME | ALL | NONE] value relation value
//   conjunct   = term {AND term}                 value      = constant | SELF | key path | $name | %x |
//   {values} term       = NOT term | (predicate) | TRUEPREDICATE | FALSEPREDICATE | comparison
#import "foundation/predicates/predicate.h"
#import "foundation/text/concrete.h"
#import "foundation/text/numbers.h"

enum { MAX_NESTING = 256 };

typedef struct {
    NSString *format;
    Text text;
    NSUInteger position, depth;
    ArgumentSource next_argument;
} Parser;

static _Noreturn void fail(const Parser *parser, const char *expected) {
    NSString *reason =
        [NSString stringWithFormat:@"Unable to parse the format string \"%@\": expected %s at index %lu",
                                   parser->format, expected, parser->position];
    @throw [NSException exceptionWithName:NSInvalidArgumentException reason:reason userInfo:nil];
}

static unichar peek(const Parser *parser, NSUInteger ahead) {
    return text_peek(parser->text, parser->position + ahead);
}

static bool is_one_of(unichar unit, const char *ascii) {
    return unit && unit < ASCII_LIMIT && strchr(ascii, unit);
}

static bool is_name_unit(unichar unit) {
    return unit >= ASCII_LIMIT || unit == '_' || unit == '@' || is_ascii_digit(unit) ||
           ascii_lower(unit) - 'a' < 26;
}

static void skip_space(Parser *parser) {
    while (is_one_of(peek(parser, 0), " \t\r\n")) parser->position++;
}

// Takes punctuation, or a whole word in either case.
static bool take(Parser *parser, const char *token) {
    skip_space(parser);
    NSUInteger length = strlen(token);
    for (NSUInteger i = 0; i < length; i++)
        if (ascii_upper(peek(parser, i)) != (uint32_t)token[i]) return false;
    if (is_name_unit((unichar)token[length - 1]) && is_name_unit(peek(parser, length))) return false;
    parser->position += length;
    return true;
}

static void enter(Parser *parser) {
    if (++parser->depth > MAX_NESTING) fail(parser, "less nesting");
}

static NSString *parse_name(Parser *parser) {
    NSUInteger start = parser->position;
    while (is_name_unit(peek(parser, 0))) parser->position++;
    if (parser->position == start) fail(parser, "a value");
    return string_with_text(text_between(parser->text, start, parser->position));
}

static NSString *parse_key_path(Parser *parser) {
    NSMutableArray *keys = [NSMutableArray array];
    do {
        bool is_argument = peek(parser, 0) == '%' && peek(parser, 1) == 'K';
        parser->position += is_argument ? 2 : peek(parser, 0) == '#'; // # makes a key of a reserved word.
        id key = is_argument ? parser->next_argument('K', 0) : parse_name(parser);
        if (![key isKindOfClass:[NSString class]]) fail(parser, "a string for %K");
        [keys addObject:key];
    } while (take(parser, "."));
    return [keys componentsJoinedByString:@"."];
}

static unichar parse_escape(Parser *parser) {
    static const char letters[] = "nrt", meanings[] = "\n\r\t";
    unichar unit = peek(parser, 0);
    int high = text_hex_byte(parser->text, parser->position + 1),
        low = text_hex_byte(parser->text, parser->position + 3);
    bool is_hex = unit == 'u' && high >= 0 && low >= 0;
    if (!is_hex && !is_one_of(unit, "nrt\\'\"")) return '\\'; // It is a pattern's, and stays.
    parser->position += is_hex ? 5 : 1;
    if (is_hex) return (unichar)(high << 8 | low);
    return is_one_of(unit, letters) ? (unichar)meanings[strchr(letters, unit) - letters] : unit;
}

static NSString *parse_string(Parser *parser) {
    SCOPED_BUFFER(string);
    unichar quote = text_at(parser->text, parser->position++);
    for (;;) {
        if (parser->position == parser->text.length) fail(parser, "a closing quote");
        unichar unit = text_at(parser->text, parser->position++);
        if (unit == quote) return string_with_buffer(&string);
        buffer_append_unit(&string, unit == '\\' ? parse_escape(parser) : unit);
    }
}

// Nil if no number comes next.
static NSNumber *parse_number(Parser *parser) {
    Text rest = text_from(parser->text, parser->position);
    double real = 0;
    long long integer;
    NSUInteger length =
        text_has_hex_prefix(rest, 0) ? text_read_hex_double(rest, &real) : text_read_double(rest, &real);
    parser->position += length;
    if (length == 0) return nil;
    return text_read_integer(rest, &integer) == length && fabs(real) < 0x1p63 ? @(integer) : @(real);
}

static id parse_argument(Parser *parser) {
    unichar modifier = 0;
    for (parser->position++; is_one_of(peek(parser, 0), "hlqztj"); parser->position++)
        modifier = peek(parser, 0);
    unichar conversion = peek(parser, 0);
    if (!is_one_of(conversion, "@sdiuxXofeEgG")) fail(parser, "a conversion such as %@");
    parser->position++;
    return parser->next_argument(conversion, modifier);
}

static SelkieExpression *expression(ExpressionKind kind, id content) {
    return [SelkieExpression expressionOfKind:kind content:content];
}

static SelkieExpression *parse_value(Parser *parser);

static SelkieExpression *parse_list(Parser *parser) {
    NSMutableArray *members = [NSMutableArray array];
    enter(parser);
    while (!take(parser, "}")) {
        if (members.count > 0 && !take(parser, ",")) fail(parser, "a comma or }");
        [members addObject:parse_value(parser)];
    }
    parser->depth--;
    return expression(EXPRESSION_LIST, members);
}

static SelkieExpression *parse_value(Parser *parser) {
    if (take(parser, "{")) return parse_list(parser);
    if (take(parser, "$")) return expression(EXPRESSION_VARIABLE, parse_name(parser));
    if (take(parser, "SELF.")) return expression(EXPRESSION_KEY_PATH, parse_key_path(parser));
    if (take(parser, "SELF")) return expression(EXPRESSION_SELF, nil);
    if (take(parser, "NIL") || take(parser, "NULL")) return expression(EXPRESSION_CONSTANT, nil);
    if (take(parser, "TRUE") || take(parser, "YES")) return expression(EXPRESSION_CONSTANT, @YES);
    if (take(parser, "FALSE") || take(parser, "NO")) return expression(EXPRESSION_CONSTANT, @NO);
    if (is_one_of(peek(parser, 0), "'\"")) return expression(EXPRESSION_CONSTANT, parse_string(parser));
    if (peek(parser, 0) == '%' && peek(parser, 1) != 'K')
        return expression(EXPRESSION_CONSTANT, parse_argument(parser));
    NSNumber *number = parse_number(parser);
    return number ? expression(EXPRESSION_CONSTANT, number)
                  : expression(EXPRESSION_KEY_PATH, parse_key_path(parser));
}

static Relation parse_relation(Parser *parser) {
    if (take(parser, "<>")) return RELATION_UNEQUAL;
    if (take(parser, "=<")) return RELATION_AT_MOST;
    if (take(parser, "=>")) return RELATION_AT_LEAST;
    for (Relation relation = 0; relation < RELATION_COUNT; relation++)
        if (take(parser, RELATION_NAMES[relation])) return relation;
    if (!take(parser, "=")) fail(parser, "a comparison");
    return RELATION_EQUAL;
}

static NSStringCompareOptions parse_options(Parser *parser) {
    NSStringCompareOptions options = 0;
    if (!take(parser, "[")) return options;
    for (; !take(parser, "]"); parser->position++) {
        if (!is_one_of(peek(parser, 0), "cCdD")) fail(parser, "c, d or ]");
        options |= is_one_of(peek(parser, 0), "cC") ? NSCaseInsensitiveSearch : NSDiacriticInsensitiveSearch;
    }
    return options;
}

static NSPredicate *parse_comparison(Parser *parser) {
    Comparison comparison = {0};
    bool is_negated = take(parser, "NONE");
    if (is_negated || take(parser, "ANY") || take(parser, "SOME"))
        comparison.quantifier = QUANTIFIER_ANY;
    else if (take(parser, "ALL"))
        comparison.quantifier = QUANTIFIER_ALL;
    comparison.left = parse_value(parser);
    comparison.relation = parse_relation(parser);
    comparison.options = parse_options(parser);
    comparison.right = parse_value(parser);
    NSPredicate *predicate = predicate_for_comparison(comparison);
    return is_negated ? [NSCompoundPredicate notPredicateWithSubpredicate:predicate] : predicate;
}

static NSPredicate *parse_series(Parser *parser, NSCompoundPredicateType type);

static NSPredicate *parse_term(Parser *parser) {
    if (take(parser, "TRUEPREDICATE")) return [NSPredicate predicateWithValue:YES];
    if (take(parser, "FALSEPREDICATE")) return [NSPredicate predicateWithValue:NO];
    bool is_negated = take(parser, "NOT") || take(parser, "!");
    if (!is_negated && !take(parser, "(")) return parse_comparison(parser);
    enter(parser);
    NSPredicate *predicate = is_negated
                                 ? [NSCompoundPredicate notPredicateWithSubpredicate:parse_term(parser)]
                                 : parse_series(parser, NSOrPredicateType);
    if (!is_negated && !take(parser, ")")) fail(parser, ")");
    parser->depth--;
    return predicate;
}

static NSPredicate *parse_series(Parser *parser, NSCompoundPredicateType type) {
    bool is_or = type == NSOrPredicateType;
    NSMutableArray *parts = [NSMutableArray array];
    do {
        [parts addObject:is_or ? parse_series(parser, NSAndPredicateType) : parse_term(parser)];
    } while (take(parser, is_or ? "OR" : "AND") || take(parser, is_or ? "||" : "&&"));
    return parts.count == 1
               ? parts[0]
               : [[[NSCompoundPredicate alloc] initWithType:type subpredicates:parts] autorelease];
}

NSPredicate *parse_predicate(NSString *format, ArgumentSource next_argument) {
    Parser parser = {.format = format, .text = TEXT_OF(format), .next_argument = next_argument};
    NSPredicate *predicate = parse_series(&parser, NSOrPredicateType);
    skip_space(&parser);
    if (parser.position < parser.text.length) fail(&parser, "AND, OR or the end");
    return predicate;
}
