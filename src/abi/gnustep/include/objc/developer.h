/* Loading a class again while a program runs. */
#ifndef SELKIE_OBJC_DEVELOPER_H
#define SELKIE_OBJC_DEVELOPER_H

#ifdef __cplusplus
extern "C" {
#endif

enum objc_developer_mode_np {
    /** A second class with a name gets a warning, and the first keeps the name. */
    objc_developer_mode_user,
    /** If the two have one superclass and one size, the second's methods replace the first's. */
    objc_developer_mode_developer
};

__attribute__((visibility("default"))) void objc_setDeveloperMode_np(enum objc_developer_mode_np mode);

#ifdef __cplusplus
}
#endif

#endif
