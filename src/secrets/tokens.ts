// Which tokens of a line of configuration are plainly harmless. All others are hidden.
import { isPlain } from './plain.js'

export const MASK = '***'

const TOKEN = /(?:(?<= )>)?[^\s"'`<>]+/g
export const tokensOf = (line: string): string[] => line.match(TOKEN) ?? []

/**
 * A flag of one letter does not say what it takes. These often take a credential, as in `redis-cli -a` and `curl -u`.
 */
export const isUnclearFlag = (token: string): boolean => /^-[akpuw]$/i.test(token)

/**
 * The value in `mysql -pVALUE` and in Redis's `>VALUE`. A word after one dash may be a flag too, but that is not plain
 * to see.
 */
export const gluedValueOf = (token: string): string | undefined =>
  /^(?:-[apw](?![\w.-]+=)|>(?![/&=]))(.{4,})/i.exec(token)?.[1]

/** What is harmless even after an unclear flag: another flag, a small number, a path, a file or an address. */
const NO_CREDENTIAL = /^(-|\d{1,5}\w{0,2}\W?$|\.?\/[a-z.]+(\/|$)|[\w/-]+\.[a-z]{2,4}$|https?:)/
/** A time, a switch of Java's, a version of TLS, and the name of a resource of AWS. */
const KNOWN_FORM = /^(\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+)?)?|-XX:[+-]\w+|TLSv1[.\d]*;?|arn:aws[\w:/.-]+)$/
/** A registry's name and an image's tag may be generated, so an image is told by its form. */
const IMAGE = /^([a-z\d.-]+(:\d+)?(\/[a-z\d._-]+)+:[a-z\d._-]+|[a-z\d._:/-]+@sha\d{3}:[\da-f]+)$/
/** `user:word` may be a login. `host:port`, `image:1.2` and `image:alpine` are none. */
const LOGIN = /\w:(?!v?\d{1,5}(?![a-z\d])|(latest|stable|alpine|slim)\b)\w/i
const ADDRESS = /^([a-z][a-z\d+:]{0,30}:\/\/)(.*@)?([^/?]*)(.*)/
/** The name in `name=value`, or in `name:` with the value in the next token. */
const KEY = /^([\w.:/-]+)(=(?!=)|:$)/
/** A flag, a variable or a setting need not be made of real words. */
const UNIFORM_NAME = /^(--[a-z][a-z.-]*|-XX?:\w+|[a-z]+([._-][a-z]+)+|[A-Z]+(_[A-Z]+)*)$/

const maskUnlessPlain = (text: string): string => (isPlain(text) && !LOGIN.test(text) ? text : MASK)

function maskValue(value: string): string {
  if (KNOWN_FORM.test(value) || IMAGE.test(value)) return value
  const [, scheme, login, host = '', path = ''] = ADDRESS.exec(value) ?? []
  if (!scheme) return maskUnlessPlain(value)
  // A cloud generates the names of hosts, and they are public.
  const shownHost = LOGIN.test(host) ? MASK : host
  return `${scheme}${login ? `${MASK}@` : ''}${shownHost}${path.slice(0, 1)}${maskUnlessPlain(path.slice(1))}`
}

/** What may stand between a flag and its value: the comma of a list, or the end of a line that goes on. */
const isSeparator = (token: string): boolean => token === ',' || token === '\\'

function maskToken(token: string, previous: string): string {
  if (isSeparator(token)) return token
  if (isUnclearFlag(previous) && !NO_CREDENTIAL.test(token)) return MASK
  const glued = gluedValueOf(token)
  if (glued) return token.slice(0, -glued.length) + MASK
  const [start = '', key = ''] = KEY.exec(token) ?? []
  if (!key) return maskValue(token)
  const isName = !key.includes('://') && (UNIFORM_NAME.test(key) || maskUnlessPlain(key) === key)
  return isName ? start + maskValue(token.slice(start.length)) : maskValue(token)
}

/** Hides each token that is not plainly harmless. If the line is an argument, `before` is the one before it. */
export function maskTokens(line: string, before = ''): string {
  let previous = before
  return line.replace(TOKEN, (token) => {
    const masked = maskToken(token, previous)
    if (!isSeparator(token)) previous = token
    return masked
  })
}
