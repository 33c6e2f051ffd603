// How the compiler manages an ivar that holds an object.
#pragma once

#include "model/seam.h"

// `cls` is the class that declares the ivar, or a subclass.
enum ownership ivar_ownership(Class cls, Ivar ivar);
