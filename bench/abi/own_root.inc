// The methods of Root that are the same on every runtime, for inclusion in its @implementation.
+ (Class)class {
    return self;
}
+ (instancetype)alloc {
    return class_createInstance(self, 0);
}
- (instancetype)init {
    return self;
}
- (void)dealloc {
    object_dispose(self);
}
