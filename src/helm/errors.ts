// Helm has one exit code for everything, so only its words tell one failure from another. All that is known of them is
// here.

const ERRORS = {
  /** The first words of `helm install` and `helm upgrade` when they fail. */
  'deploy-failed': /^((UPGRADE|INSTALLATION) FAILED: |release \S+ failed, )/,
  /** The newest revision is pending. */
  locked: /another operation/,
  /** Helm has found the release taken, and has stored nothing. */
  'lost-race': /another operation \(install|release: already exists|cannot re-?use a name/,
  'no-release': /release: not found$/,
  /** The error only reports that something else went wrong. A webhook that times out is a cause of its own. */
  consequence:
    /^(?![^]*webhook)[^]*?(timed out|deadline exceeded|progress deadline|not ready|\bhooks? |failed (pre|post)-|context canceled|underway|Preparing upgrade)/i,
  /** Helm 4 applies on the server, which refuses to change a field that somebody else has set. */
  conflict: /Apply failed with \d+ conflict/,
  'unknown-flag': /^unknown (shorthand )?flag: /,
  /** Before Helm 3.13, `--dry-run` is a switch. */
  'no-server-dry-run': /^invalid argument "server" for "--dry-run"/,
  'install-lacks-crds': /^(?!UPGRADE FAILED)[^]*ensure CRDs are installed first/,
  'no-access': /User "[^"]*" cannot|Unauthorized/,
  /** Helm checks that it can connect before it writes anything. */
  unreachable: /^kubernetes cluster unreachable/i,
  'server-trouble':
    /connection (refused|reset|lost)|\bEOF\b|i\/o timeout|handshake timeout|Client\.Timeout|http2:|etcdserver:|server is currently unable|server was unable to return|too many requests|shutting down|object has been modified/i,
  /**
   * An object exists although the present revision lacks it. Once a first try is the present revision, it is expected.
   */
  'unexpected-object': /\bno \w+ with the name|original object \w+ with the name/i,
  /** Helm's error begins with "warning" if it could not create a test. */
  'test-not-created': /^warning: Hook test |User "[^"]*" cannot|Unauthorized/,
  /** A hook has failed or the server has refused, so another `helm uninstall` would end in the same way. */
  'uninstall-hopeless':
    /\bhooks?\b|(pre|post)-delete|(job|pod) \S+ failed|not ready|forbidden|unauthorized|denied|no matches for kind|unknown (flag|command)/i,
}

/** Whether the error is of one of these kinds. */
export const isHelmError = (error: string, ...kinds: (keyof typeof ERRORS)[]): boolean =>
  kinds.some((kind) => ERRORS[kind].test(error))
