# FetchContent, from a git URL, gives the targets that find_package gives.
# skip: sanitized emulated
# labels: slow
# timeout: 900
. "$FIXTURES/consumer.bash"

# A repository of the checkout as it is now, uncommitted changes included.
git init --quiet --bare --initial-branch main selkie.git
snapshot=(git --git-dir selkie.git --work-tree "$SELKIE_SOURCE" -c user.name=Test -c user.email=test@localhost)
"${snapshot[@]}" add --all
"${snapshot[@]}" commit --quiet --message Snapshot

check_consumer "-DSELKIE_URL=file://$PWD/selkie.git" -DCMAKE_BUILD_TYPE=Debug
