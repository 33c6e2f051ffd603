// NSPredicate, its block and compound forms, and filtering. The primitives are -predicateFormat and
// -evaluateWithObject:substitutionVariables:.
#import "foundation/predicates/predicate.h"
#import "foundation/support/raise.h"

typedef BOOL (^PredicateBlock)(id object, NSDictionary<NSString *, id> *bindings);

@interface NSBlockPredicate : NSPredicate
@property (nonatomic, copy) PredicateBlock block;
@property (nonatomic, copy) NSString *format;
@end

@implementation NSBlockPredicate

- (void)dealloc {
    [_block release];
    [_format release];
    [super dealloc];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
    return _block(object, bindings);
}
- (NSString *)predicateFormat {
    return _format ?: [NSString stringWithFormat:@"BLOCKPREDICATE(%p)", _block];
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    if (_format) return self;
    variables = [[variables copy] autorelease];
    return (id)[NSPredicate
        predicateWithBlock:^(id object, NSDictionary *bindings) { return _block(object, variables); }];
}

- (BOOL)isEqual:(NSBlockPredicate *)other {
    return [other isKindOfClass:[NSBlockPredicate class]] && _block == other->_block;
}
- (NSUInteger)hash {
    return (NSUInteger)_block;
}

@end

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): it cannot follow a va_list into a block.
static id next_variadic_argument(va_list *arguments, unichar conversion, unichar modifier) {
    bool is_long = modifier && modifier != 'h';
    if (conversion == '@' || conversion == 'K') return va_arg(*arguments, id);
    if (conversion == 's') {
        const char *string = va_arg(*arguments, const char *);
        return string ? @(string) : nil;
    }
    if (strchr("di", conversion)) return is_long ? @(va_arg(*arguments, long)) : @(va_arg(*arguments, int));
    if (strchr("uxXo", conversion))
        return is_long ? @(va_arg(*arguments, unsigned long)) : @(va_arg(*arguments, unsigned));
    return @(va_arg(*arguments, double));
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

@implementation NSPredicate

+ (NSPredicate *)predicateWithBlock:(PredicateBlock)block {
    if (!block) raise_for_method(NSInvalidArgumentException, self, _cmd, "nil block");
    NSBlockPredicate *predicate = [[NSBlockPredicate new] autorelease];
    predicate.block = block;
    return predicate;
}

+ (NSPredicate *)predicateWithValue:(BOOL)value {
    static const PredicateBlock always = ^BOOL(id object, NSDictionary *bindings) { return YES; };
    static const PredicateBlock never = ^BOOL(id object, NSDictionary *bindings) { return NO; };
    NSBlockPredicate *predicate = (id)[NSPredicate predicateWithBlock:value ? always : never];
    predicate.format = value ? @"TRUEPREDICATE" : @"FALSEPREDICATE";
    return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSPredicate *predicate = [self predicateWithFormat:format arguments:arguments];
    va_end(arguments);
    return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments {
    va_list copy, *remaining = &copy;
    va_copy(copy, arguments);
    NSPredicate *predicate = parse_predicate(format, ^(unichar conversion, unichar modifier) {
        return next_variadic_argument(remaining, conversion, modifier);
    });
    va_end(copy);
    return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
    NSEnumerator *remaining = arguments.objectEnumerator;
    return parse_predicate(format, ^(unichar conversion, unichar modifier) {
        id argument = [remaining nextObject];
        if (!argument)
            raise_for_method(NSInvalidArgumentException, self, _cmd, "too few arguments for the format");
        return argument;
    });
}

- (NSString *)predicateFormat {
    raise_for_missing_primitive(self, _cmd);
}
- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
    raise_for_missing_primitive(self, _cmd);
}
- (BOOL)evaluateWithObject:(id)object {
    return [self evaluateWithObject:object substitutionVariables:nil];
}
- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    return self;
}
- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}
- (NSString *)description {
    return self.predicateFormat;
}

@end

@implementation NSCompoundPredicate

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray *)subpredicates {
    return [[[self alloc] initWithType:NSAndPredicateType subpredicates:subpredicates] autorelease];
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray *)subpredicates {
    return [[[self alloc] initWithType:NSOrPredicateType subpredicates:subpredicates] autorelease];
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate {
    NSArray *subpredicates = @[ predicate ];
    return [[[self alloc] initWithType:NSNotPredicateType subpredicates:subpredicates] autorelease];
}

- (instancetype)initWithType:(NSCompoundPredicateType)type subpredicates:(NSArray *)subpredicates {
    if (type > NSOrPredicateType || (type == NSNotPredicateType && subpredicates.count != 1))
        raise_for_method(NSInvalidArgumentException, [self autorelease], _cmd,
                         "unknown type, or a NOT without exactly one subpredicate");
    if (!(self = [super init])) return nil;
    _compoundPredicateType = type;
    _subpredicates = [subpredicates ?: @[] copy];
    return self;
}

- (void)dealloc {
    [_subpredicates release];
    [super dealloc];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
    bool decisive = _compoundPredicateType == NSOrPredicateType,
         negates = _compoundPredicateType == NSNotPredicateType;
    for (NSPredicate *part in _subpredicates)
        if ((bool)[part evaluateWithObject:object substitutionVariables:bindings] == decisive)
            return decisive != negates;
    return decisive == negates;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    NSMutableArray *parts = [NSMutableArray array];
    for (NSPredicate *part in _subpredicates)
        [parts addObject:[part predicateWithSubstitutionVariables:variables]];
    return [[[[self class] alloc] initWithType:_compoundPredicateType subpredicates:parts] autorelease];
}

- (NSString *)predicateFormat {
    bool is_or = _compoundPredicateType == NSOrPredicateType;
    NSMutableArray *parts = [NSMutableArray array];
    for (NSPredicate *part in _subpredicates)
        [parts addObject:[part isKindOfClass:[NSCompoundPredicate class]]
                             ? [NSString stringWithFormat:@"(%@)", part]
                             : part.predicateFormat];
    if (_compoundPredicateType == NSNotPredicateType) return [@"NOT " stringByAppendingString:parts[0]];
    if (parts.count == 0) return [NSPredicate predicateWithValue:!is_or].predicateFormat;
    return [parts componentsJoinedByString:is_or ? @" OR " : @" AND "];
}

- (BOOL)isEqual:(NSCompoundPredicate *)other {
    return [other isKindOfClass:[NSCompoundPredicate class]] &&
           _compoundPredicateType == other->_compoundPredicateType &&
           [_subpredicates isEqual:other->_subpredicates];
}

- (NSUInteger)hash {
    return [_subpredicates.firstObject hash] + _subpredicates.count;
}

@end

static NSArray *members_passing(id<NSFastEnumeration> collection, SEL _cmd, NSPredicate *predicate) {
    if (!predicate)
        raise_for_method(NSInvalidArgumentException, collection, _cmd,
                         "nil is not a valid predicate for filtering");
    NSMutableArray *passing = [NSMutableArray array];
    for (id member in collection)
        if ([predicate evaluateWithObject:member]) [passing addObject:member];
    return passing;
}

@implementation NSArray (NSPredicateSupport)
- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate {
    return [NSArray arrayWithArray:members_passing(self, _cmd, predicate)];
}
@end

@implementation NSMutableArray (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self setArray:members_passing(self, _cmd, predicate)];
}
@end

@implementation NSSet (NSPredicateSupport)
- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate {
    return [NSSet setWithArray:members_passing(self, _cmd, predicate)];
}
@end

@implementation NSMutableSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self intersectSet:[self filteredSetUsingPredicate:predicate]];
}
@end

@implementation NSOrderedSet (NSPredicateSupport)
- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate {
    return [NSOrderedSet orderedSetWithArray:members_passing(self, _cmd, predicate)];
}
@end

@implementation NSMutableOrderedSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self intersectOrderedSet:[self filteredOrderedSetUsingPredicate:predicate]];
}
@end
