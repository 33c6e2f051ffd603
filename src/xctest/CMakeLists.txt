selkie_framework(xctest XCTest foundation m)
