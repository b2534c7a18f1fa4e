#!/bin/sh
# A policy hook: exit code 2 forbids the tool that it is asked about.
test "$1" != purge || exit 2
