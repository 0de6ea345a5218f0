// One line of the input `smoke`:
// http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"] [header="NAME: VALUE"]
import type { SmokeRequest } from '../decision/smoke-request.js'
import { UserError, WrongForm } from '../text/errors.js'

const FORM = 'http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"] [header="NAME: VALUE"]'

/** `URL` cannot be used for this, since a port may be a name. */
const LINE =
  /^(?<url>(?<scheme>https?):\/\/(?<host>[^\s/?#:@]+)(?::(?<port>[a-z\d-]+))?(?<path>[/?]\S*)?)(?<options>\s.*)?$/i
const HOST =
  /^(?<service>[a-z]([a-z\d-]*[a-z\d])?)(\.(?<namespace>[a-z\d]([a-z\d-]*[a-z\d])?)(\.svc(\.cluster\.local)?)?)?$/
const OPTION =
  /\s+(?:status=(?<status>[1-5]\d\d)|(?<name>contains|header)=(?:"(?<double>(?:[^"\\]|\\.)+)"|'(?<single>[^']+)'|(?<bare>[^\s"'“”‘’]+))|#.*)(?=\s|$)/gy
/** See https://www.rfc-editor.org/rfc/rfc9110#section-5. A value in another alphabet has no agreed encoding. */
const HEADER = /^(?<name>[\w!#$%&'*+.^`|~-]+):(?<value>[\t -~]*)$/
/** What is left of a header when the secret in it is not set. */
const LACKS_SECRET = /^[^:]*:\s*$|^authorization:\s*(\w+\s+|bearer|basic)$|^cookie:(.*;)?[^=;]*=\s*(;|$)/i

/**
 * Parses the input `smoke`, without its blank lines and comments. An error names a line by its number, since the line
 * may hold a credential.
 */
export const parseSmoke = (text: string): SmokeRequest[] =>
  text.split(/\r\n?|\n/).flatMap((line, index) => {
    const trimmed = line.trim()
    return trimmed && !trimmed.startsWith('#') ? parseLine(trimmed, `line ${index + 1}`) : []
  })

/** The input `check-url`, which is such a line without a path or options. */
export function parseServiceUrl(text: string): SmokeRequest {
  const { path = '/', options } = LINE.exec(text)?.groups ?? { options: text }
  if (path !== '/' || options) throw new WrongForm('http[s]://SERVICE[.NAMESPACE][:PORT], and nothing after that')
  return parseLine(text, 'the URL')
}

function parseLine(line: string, where: string): SmokeRequest {
  const { url, scheme, host: written, port, path = '', options = '' } = LINE.exec(line)?.groups ?? {}
  if (!url || !scheme || !written) throw new UserError(`${where} does not have the form ${FORM}`)
  const host = written.toLowerCase()
  const { service, namespace } = HOST.exec(host)?.groups ?? {}
  if (!service || host === 'localhost') {
    throw new UserError(
      `${where}: ${host} is not the name of a Service. Requests go to a Service's pod through the API server, and not to a public host or an address, so write SERVICE or SERVICE.NAMESPACE`,
    )
  }
  if (port && /^\d+$/.test(port) && (Number(port) < 1 || Number(port) > 65535)) {
    throw new UserError(`${where}: a port is a name, or a number from 1 to 65535`)
  }
  const { pathname, search } = new URL(`http://service${path}`)
  const secure = scheme.toLowerCase() === 'https'
  return { url, secure, host, service, namespace, port, path: pathname + search, ...parseOptions(options, where) }
}

function parseOptions(text: string, where: string): Pick<SmokeRequest, 'status' | 'contains' | 'headers'> {
  const matches = [...text.matchAll(OPTION)]
  const statuses = matches.flatMap(({ groups }) => groups?.status ?? [])
  const valuesOf = (option: string) =>
    matches.flatMap(({ groups: { name, double, single, bare } = {} }) =>
      name === option ? (double?.replace(/\\(["\\])/g, '$1') ?? single ?? bare ?? []) : [],
    )
  const texts = valuesOf('contains')
  if (matches.map(([match]) => match).join('') !== text || statuses.length > 1 || texts.length > 1) {
    throw new UserError(
      `${where}: after the URL there may be one status=N, from 100 to 599, one contains="TEXT", and any number of header="NAME: VALUE", in straight quotes`,
    )
  }
  const headers: SmokeRequest['headers'] = {}
  for (const { name, value } of valuesOf('header').map((header) => parseHeader(header, where))) {
    if (Object.hasOwn(headers, name)) throw new UserError(`${where} has the header ${name} twice: join its values`)
    headers[name] = value
  }
  return { status: statuses[0] ? Number(statuses[0]) : undefined, contains: texts[0], headers }
}

function parseHeader(text: string, where: string): { name: string; value: string } {
  const { name, value = '' } = HEADER.exec(text)?.groups ?? {}
  if (!name) throw new UserError(`${where}: a header has the form header="NAME: VALUE", in ASCII`)
  // The answer to a request without its secret would be held against the release.
  if (LACKS_SECRET.test(text)) throw new UserError(`${where}: the header ${name} has no value`)
  return { name: name.toLowerCase(), value: value.trim() }
}
