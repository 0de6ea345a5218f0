import http from 'node:http'
import https from 'node:https'
import { BlockList, isIP } from 'node:net'
import { stringAt } from '../kube/json.js'
import { UserError } from '../text/errors.js'
import type { Target } from './target.js'

/** One pool of kept-alive connections to the API server, through its proxy if it has one. */
export async function createAgent({ server, cluster }: Target, env: NodeJS.ProcessEnv): Promise<http.Agent> {
  const options = { keepAlive: true }
  const secure = server.protocol === 'https:'
  const named = stringAt(cluster.fields, 'proxy-url') ?? proxyFromEnvironment(server, env)
  if (!named) return secure ? new https.Agent(options) : new http.Agent(options)

  const proxy = named.includes('://') ? named : `http://${named}`
  // The message does not quote the URL, which may hold a password.
  if (!/^(https?|socks5h?):/.test(proxy) || !URL.canParse(proxy)) {
    throw new UserError('The proxy is not an http, https or socks5 URL')
  }
  if (proxy.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent')
    // Go lets the proxy resolve names under either scheme.
    return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options)
  }
  const { HttpProxyAgent, HttpsProxyAgent } = await import('hpagent')
  return secure ? new HttpsProxyAgent({ ...options, proxy }) : new HttpProxyAgent({ ...options, proxy })
}

export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '')

/**
 * Go's rules, which kubectl follows: loopback is never proxied, and NO_PROXY takes domains, ports and CIDR ranges.
 * See https://github.com/golang/net/blob/v0.56.0/http/httpproxy/proxy.go#L167-L274
 */
export function proxyFromEnvironment(server: URL, env: NodeJS.ProcessEnv): string | undefined {
  const variable = (name: string) => env[name] || env[name.toLowerCase()] || undefined
  const secure = server.protocol === 'https:'
  const host = hostOf(server)
  const port = server.port || (secure ? '443' : '80')
  const rules = ['127.0.0.0/8', '::1', ...(variable('NO_PROXY') ?? '').toLowerCase().split(',')]
  const direct = host === 'localhost' || rules.some((rule) => exempts(rule.trim(), host, port))
  return direct ? undefined : variable(secure ? 'HTTPS_PROXY' : 'HTTP_PROXY')
}

function exempts(rule: string, host: string, port: string): boolean {
  if (rule === '*' || rule === host) return true
  const [network = '', bits] = rule.split('/')
  if (bits !== undefined) {
    const family = isIP(network) === 6 ? 'ipv6' : 'ipv4'
    if (!isIP(network) || !/^\d+$/.test(bits) || Number(bits) > (family === 'ipv6' ? 128 : 32)) return false
    const range = new BlockList()
    range.addSubnet(network, Number(bits), family)
    return isIP(host) === isIP(network) && range.check(host, family)
  }
  const [, name = '', onlyPort = port] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(rule) ?? []
  if (!name || onlyPort !== port) return false
  const domain = name.replace(/^\*\./, '.')
  return domain.startsWith('.')
    ? host.endsWith(domain)
    : host === domain || (!isIP(host) && host.endsWith(`.${domain}`))
}
