// What the name of a variable, a flag or a key says about its value. There are two thresholds. A name that suggests a
// credential keeps its own value from being shown. One that leaves no doubt has that value hidden wherever else it
// appears.

/** A text without one of these has no name that suggests a credential. Most of a long output has none. */
export const HINT =
  /pass|secret|token|cred|private|key|pw|pswd|psk|auth|bearer|jwt|dsn|salt|sig|cookie|pat\b|pin\b|identified/i

const SENSITIVE_WORD =
  /passw|passphrase|passcode|secret|token|credential|private|(keys?|(?<!by|com)pass|pwd?|pswd)$|^((master|basic)?auth|authorization|bearer|creds?|jwt|dsn|salt|signature|sig|cookie|pat|pin|psk|identified)$/
/**
 * The last word of a name that says where a credential is, or sets something about it, and the end of a host's name.
 */
const ABOUT_IT =
  /^(name|ref|path|file|dir|ttl|seconds|enabled|type|mode|method|issuer|audience|url|uri|endpoint|host|address|addr|port|ip|service|server|backend|provider|store|storage|engine|driver|source|header|prefix|length|size|policy|algorithm|alg|encryption|encoding|encoder|format|id|user|username|namespace|region|version|scope|expiry|expiration|lifetime|timeout|interval|at|count|field|location|error|status|svc|local|com|io)s?$/
/** Kubernetes' own fields, and the directives with which nginx passes a request on. */
const UNRELATED = /^(key|topologyKey|(proxy|\w*cgi|uwsgi|grpc|memcached)_pass)$/
const MAX_NAME = 253

export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean)

/**
 * Whether a name suggests a credential, as `GITHUB_TOKEN`, `--api-key` and `dbPassword` do and `secretName` does not.
 */
export function suggestsCredential(name: string): boolean {
  if (!HINT.test(name) || UNRELATED.test(name)) return false
  const words = wordsOf(name)
  // Vault's secret ID is a password.
  const isAboutIt = ABOUT_IT.test(words.at(-1) ?? '') && !/secret.?id$/i.test(name)
  return !isAboutIt && words.some((word) => SENSITIVE_WORD.test(word))
}

/**
 * Names that leave no doubt, so that even a plain word is a credential. Most other keys are those of maps and caches.
 */
const CERTAIN =
  /passw|passphrase|(pass|pwd|pw|secret|token|credentials?|identified|(api|app|access|secret|private|master|auth|encryption|signing|licen[cs]e) ?key)$/
/** Names that match `CERTAIN`, but refer to a Kubernetes Secret or to an error. */
const SOMETHING_ELSE = /(existing|pull|tls|hide) secret$|\b(invalid|missing|expired|bad|wrong|unknown)\b/

/** What programs print in the place of a credential, or say about one. */
export const ORDINARY =
  /^(true|false|yes|no|on|off|null|nil|none|undefined|unknown|empty|(un)?set|(en|dis)abled|required|optional|missing|(in)?valid|incorrect|wrong|bad|expired|revoked|malformed|mismatch|unauthori[sz]ed|unauthenticated|unavailable|forbidden|denied|refused|rejected|accepted|failed|error|eof|timeout|ok|found|loaded|created|changed|unchanged|configured|provided|present|refreshed|redacted|hidden|masked|string|text|bearer|basic|password|secret|token|default|flag|not|is|has|was|must|cannot|and|or|to|too|for|in|with|unbound|variable|exists|short|insecure|prompt)[.!]?$/i
/** Values that are no credential: a small number, a duration, a version, a path, a mask, or an unfilled reference. */
export const NO_VALUE =
  /^(\d{0,3}|\d+(ms|[smhd])|v?\d+\.\d[\d.]*|\/[a-z._-]+\/[\w./-]+|\W+|\$[A-Z_]+|\$[({].*|\{\{.*|<.*>|\[\w*\]|\(\*.*|&[A-Z]\w+\{.*|map\[.*)$/

export const looksRandom = (value: string): boolean =>
  value.length >= 6 &&
  !/\s|:\/\//.test(value) &&
  /[a-z]/i.test(value) &&
  (/[\d!@#$%^&*+=~]/.test(value) || (value.length >= 16 && /[a-z][A-Z][a-z]?[A-Z]/.test(value)))

/** Whether a variable, a flag or a key of this name has a credential as its value. */
export function isCredential(name: string, value: string): boolean {
  if (
    name === 'PWD' ||
    name.length > MAX_NAME ||
    !suggestsCredential(name) ||
    ORDINARY.test(value) ||
    NO_VALUE.test(value)
  ) {
    return false
  }
  const phrase = wordsOf(name).join(' ')
  return CERTAIN.test(phrase) ? !SOMETHING_ELSE.test(phrase) : value.length >= 8 && looksRandom(value)
}
