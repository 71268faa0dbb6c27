"""Each open connection is a file, and macOS starts a process with room for only 256."""

import os

# A browser keeps up to six connections, and most of them are idle.
MOST_CONNECTIONS = 10_000
# macOS refuses more than this, whatever its hard limit says.
MOST_FILES = 10_240


def allow_many_connections() -> None:
    if os.name == "nt":
        return
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_FILES if ceiling == resource.RLIM_INFINITY else min(MOST_FILES, ceiling)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
