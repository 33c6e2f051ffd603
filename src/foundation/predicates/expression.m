// The values that predicates compare. NSNull and nil are one value, which is always given as nil.
#import "foundation/predicates/predicate.h"

static id nil_for_null(id value) { return value == [NSNull null] ? nil : value; }

static NSString *spell_constant(id value) {
    if (!nil_for_null(value)) return @"nil";
    if ([value isKindOfClass:[NSString class]]) {
        NSString *escaped = [value stringByReplacingOccurrencesOfString:@"\\" withString:@"\\\\"];
        return [NSString stringWithFormat:@"\"%@\"", [escaped stringByReplacingOccurrencesOfString:@"\""
                                                                                        withString:@"\\\""]];
    }
    if (![value isKindOfClass:[NSArray class]] && ![value isKindOfClass:[NSSet class]])
        return [value description];
    NSMutableArray *members = [NSMutableArray array];
    for (id member in value) [members addObject:spell_constant(member)];
    return [NSString stringWithFormat:@"{%@}", [members componentsJoinedByString:@", "]];
}

@implementation SelkieExpression {
    ExpressionKind _kind;
    id _content;
}

+ (instancetype)expressionOfKind:(ExpressionKind)kind content:(id)content {
    SelkieExpression *expression = [[self new] autorelease];
    expression->_kind = kind;
    expression->_content = [nil_for_null(content) retain];
    return expression;
}

- (void)dealloc {
    [_content release];
    [super dealloc];
}

- (id)valueWithObject:(id)object bindings:(NSDictionary *)bindings {
    switch (_kind) {
    case EXPRESSION_CONSTANT: return _content;
    case EXPRESSION_SELF: return nil_for_null(object);
    case EXPRESSION_KEY_PATH: return nil_for_null([nil_for_null(object) valueForKeyPath:_content]);
    case EXPRESSION_VARIABLE:
        if (!bindings[_content])
            [NSException raise:NSInvalidArgumentException
                        format:@"Can't get value for '%@' in bindings.", _content];
        return nil_for_null(bindings[_content]);
    case EXPRESSION_LIST: break;
    }
    NSMutableArray *values = [NSMutableArray array];
    for (SelkieExpression *member in _content)
        [values addObject:[member valueWithObject:object bindings:bindings] ?: [NSNull null]];
    return values;
}

- (SelkieExpression *)expressionWithBindings:(NSDictionary *)bindings {
    if (_kind == EXPRESSION_VARIABLE && bindings[_content])
        return [SelkieExpression expressionOfKind:EXPRESSION_CONSTANT content:bindings[_content]];
    if (_kind != EXPRESSION_LIST) return self;
    NSMutableArray *members = [NSMutableArray array];
    for (SelkieExpression *member in _content) [members addObject:[member expressionWithBindings:bindings]];
    return [SelkieExpression expressionOfKind:EXPRESSION_LIST content:members];
}

- (BOOL)isEqual:(SelkieExpression *)other {
    return _kind == other->_kind && (_content == other->_content || [_content isEqual:other->_content]);
}

- (NSUInteger)hash {
    return [_content hash];
}

- (NSString *)description {
    switch (_kind) {
    case EXPRESSION_SELF: return @"SELF";
    case EXPRESSION_KEY_PATH: return _content;
    case EXPRESSION_VARIABLE: return [@"$" stringByAppendingString:_content];
    case EXPRESSION_CONSTANT:
    case EXPRESSION_LIST: return spell_constant(_content);
    }
}

@end
