// Code that needs only CGFloat or the geometry types often includes this.
#include <CoreGraphics/CGGeometry.h>
