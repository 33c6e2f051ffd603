// What runs for a message that has no method, when no forwarding hook takes it.
#pragma once

#include "abi.h"

// Code that sends the receiver forward::, or else doesNotRecognize:, or else ends the program.
IMP last_resort_for(SEL sel);
