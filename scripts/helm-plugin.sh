#!/bin/sh
# What Helm runs for `helm gate`. It checks for Node first, since an old one would fail with an error that names no cause.
found=$(node --version 2>/dev/null) || found=

case $found in
  '') problem='there is no node on the PATH' ;;
  v?.* | v1?.* | v20.?.* | v20.1[0-8].*) problem="the node on the PATH is $found" ;;
  *) exec node "$HELM_PLUGIN_DIR/dist/cli.js" "$@" ;;
esac

echo "✗ helm gate needs Node.js 20.19 or later, and $problem. See https://nodejs.org/en/download" >&2
exit 2
