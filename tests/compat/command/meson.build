# See ../README.md.
