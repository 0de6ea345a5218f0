# The Helm plugin, in the format that both Helm 3 and Helm 4 read. `npm run generate` copies the version from package.json.
name: gate
version: 1.0.0
usage: wait for a release to be up, gone or sound
description: Waits for a Helm release to be up, gone or sound, and says why when it is not.
command: sh $HELM_PLUGIN_DIR/scripts/helm-plugin.sh
