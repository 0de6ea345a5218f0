// What the name of a variable, a flag or a key says about its value. There are two thresholds. A name that suggests a credential
// keeps its own value from being shown. One that leaves no doubt has that value hidden wherever else it appears.

/** A text without one of these has no name that suggests a credential. Most of a long output has none. */
export const HINT = /pass|secret|token|cred|private|key|pw|auth|bearer|jwt|dsn|salt|sig|cookie|pat\b|pin\b|identified/i

const SENSITIVE_WORD =
  /passw|passphrase|secret|token|credential|private|keys?$|(?<!by|com)pass$|^(pwd|pw|(master)?auth|authorization|bearer|creds?|jwt|dsn|salt|signature|sig|cookie|pat|pin|identified)$/
/** The last word of a name that says where a credential is, or something about it. */
const ABOUT_IT = /^(name|ref|path|file|dir|ttl|seconds|enabled|type|mode|method|issuer|audience)$/
/** Kubernetes' own fields, and the directives with which nginx passes a request on. */
const UNRELATED = /^(key|topologyKey|(proxy|\w*cgi|uwsgi|grpc)_pass)$/
const MAX_NAME = 253

export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean)

/** `GITHUB_TOKEN`, `--api-key` and `dbPassword` do. `secretName` does not. */
export function suggestsCredential(name: string): boolean {
  if (!HINT.test(name) || UNRELATED.test(name)) return false
  const words = wordsOf(name)
  return !ABOUT_IT.test(words.at(-1) ?? '') && words.some((word) => SENSITIVE_WORD.test(word))
}

/** The last word of a name whose value is a setting: `SECRET_BACKEND`, `TOKEN_URL`. */
const SETTING =
  /^(url|uri|endpoint|host|address|addr|port|ip|backend|provider|store|storage|engine|driver|source|header|prefix|length|size|policy|algorithm|alg|encryption|encoding|format|id|user|username|namespace|region|version|scope|expiry|expiration|lifetime|timeout|interval|at|count|field|location|error|status)s?$/
/** Names that leave no doubt, so that even a plain word is a credential. */
const CERTAIN = /passw|passphrase|(pass|pwd|pw|secret|token|credentials?|identified|[ a-z]key)$/
/** Those that name a Secret, an error or another sort of key. */
const SOMETHING_ELSE =
  /(existing|pull|tls|hide) secret$|\b(invalid|missing|expired|bad|wrong|unknown)\b|(cache|sort|partition|primary|foreign|routing|public|label|idempotency|object|row|lock|config) ?key$/

/** What programs print in the place of a credential, or say about one. */
export const ORDINARY =
  /^(true|false|yes|no|on|off|null|nil|none|undefined|unknown|empty|(un)?set|(en|dis)abled|required|optional|missing|(in)?valid|incorrect|wrong|bad|expired|revoked|malformed|mismatch|unauthori[sz]ed|unauthenticated|unavailable|forbidden|denied|refused|rejected|accepted|failed|error|eof|timeout|ok|found|loaded|created|changed|unchanged|configured|provided|present|refreshed|redacted|hidden|masked|string|bearer|basic|password|secret|token|default|flag|not|is|has|was|must|cannot|and|or|to|too|for|in|with|unbound|variable|exists|short|insecure|prompt)[.!]?$/i
/** A small number, a duration, a version, a path, a mask, or a reference that has yet to be filled in. */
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
  const words = wordsOf(name)
  if (SETTING.test(words.at(-1) ?? '') && !/secret.?id$/i.test(name)) return false
  const phrase = words.join(' ')
  return CERTAIN.test(phrase) ? !SOMETHING_ELSE.test(phrase) : value.length >= 8 && looksRandom(value)
}
