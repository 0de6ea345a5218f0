// Credentials that are in no Secret can be told only by their names and shapes.

const HIDDEN = '***'

const SENSITIVE_WORD =
  /passw|passphrase|secret|token|credential|private|keys?$|(?<!by|com)pass$|^(pwd|pw|(master)?auth|authorization|bearer|creds?|jwt|dsn|salt|signature|sig|cookie|pat)$/
/** The last word of a name that says where a credential is, or something about it. */
const ABOUT_IT = /^(name|ref|path|file|dir|ttl|seconds|enabled|type|mode|method|issuer|audience)$/

export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean)

/** `GITHUB_TOKEN`, `--api-key`, `dbPassword`. Not `secretName`, nor Kubernetes' own `key` and `topologyKey`. */
export function isSensitiveName(name: string): boolean {
  const words = wordsOf(name)
  if (name === 'key' || name === 'topologyKey' || ABOUT_IT.test(words.at(-1) ?? '')) return false
  return words.some((word) => SENSITIVE_WORD.test(word))
}

/** `--password`, whose value is the next argument. */
export const isSensitiveFlag = (argument: unknown): boolean =>
  typeof argument === 'string' && /^-[\w.-]+$/.test(argument) && isSensitiveName(argument)

/** Of GitHub, GitLab, Slack, Stripe and AWS. */
export const TOKEN_PREFIXES = 'gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k_live_|AKIA'

/** A password in a URL or beside its user, a private key, an HTTP credential, a JWT, a known token or a Slack webhook. */
const CREDENTIAL_SHAPES = new RegExp(
  String.raw`:\/\/[^\s/@]+@|(?<![\w.-])[\w.-]+:[^\s/@:]+@(?!sha\d)|user[= ][\w.-]+:\S|PRIVATE KEY-----|\b(Bearer|Basic) \S{8}|(?<![\w-])eyJ[\w-]{8,}\.|\b(${TOKEN_PREFIXES})\w{8}|hooks\.slack\.com\/services`,
)

/** Whether the text holds what looks like a credential, or gives a value to a name like one. */
function assignsCredential(text: string): boolean {
  const assigned = text.matchAll(/(?<![\w.-])(?:(-[\w.-]+)\s+[^\s-]|([\w.-]+)["']?\s*[=:])/g)
  return CREDENTIAL_SHAPES.test(text) || [...assigned].some(([, flag, key]) => isSensitiveName(flag ?? key ?? ''))
}

/** `requirepass VALUE` and `<password>VALUE`. A path, an address or a switch is no credential. */
const DIRECTIVES =
  /^[ \t]*(?!\w*cgi_pass|(?:proxy|uwsgi|grpc)_pass)([\w.-]+)[ \t]+(?!\/|https?:|(?:on|off|yes|no)\b)(?:"([^"\n]*)"|(\S+?));?[ \t\r]*$|<([\w.-]+)>([^<\s][^<]*)/gm

export const directivesIn = (text: string): [name: string, value: string][] =>
  [...text.matchAll(DIRECTIVES)].map(([, name, inQuotes, bare, tag, content]) => [
    name ?? tag ?? '',
    inQuotes ?? bare ?? content ?? '',
  ])

/** SQL's statements, a `.netrc`, and Redis's `sentinel auth-pass NAME VALUE` and `user NAME on >VALUE`. */
const STATEMENTS =
  /\b(PASSWORD|IDENTIFIED\b.{0,40} BY) +['"]|\blogin \S+ password \S|\bauth-pass \S|^user .{0,200} >\S/im

/** Also in the forms of configuration files that use neither `=` nor `:`. */
export const looksSensitive = (text: string): boolean =>
  assignsCredential(text) || STATEMENTS.test(text) || directivesIn(text).some(([name]) => isSensitiveName(name))

/** The value, with every part that looks like a credential hidden. */
export function hideSensitive(value: unknown): unknown {
  if (typeof value === 'string') return looksSensitive(value) ? hideText(value) : value
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) {
    return value.map((item, index) => (isSensitiveFlag(value[index - 1]) ? HIDDEN : hideSensitive(item)))
  }
  const isVariable = 'name' in value && isSensitiveName(String(value.name))
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [
      key,
      isSensitiveName(key) || (isVariable && key === 'value') ? HIDDEN : hideSensitive(child),
    ]),
  )
}

/** Keeps the name in `--api-key=VALUE` and `password: VALUE`. */
const hideText = (text: string): string => (/^\s*[\w.-]+(=|: )/.exec(text)?.[0] ?? '') + HIDDEN
