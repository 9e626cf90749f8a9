#!/bin/sh
# On a Mac, a double click on this file opens Plotroom in your browser.
cd "$(dirname "$0")" || exit

fail() {
    printf '%s\nPress Return to close this window. ' "$1"
    read -r _
    exit 1
}

# A Mac's own `python3` is too old, and only offers to install Apple's developer tools.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
for python in python3.14 python3.13 python3.12 python3.11 python3; do
    if "$python" -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null; then
        "$python" launch.py serve "$@" || fail "Plotroom has stopped, as above."
        exit
    fi
done
fail "Plotroom needs Python 3.11 or later. Install it from https://www.python.org/downloads/"
