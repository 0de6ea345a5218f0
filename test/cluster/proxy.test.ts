import { expect, test } from '@jest/globals'
import { proxyFromEnvironment } from '../../src/cluster/proxy.js'

test.each([
  ['https://api.example.com', '', true],
  ['https://api.example.com', 'other.com, example.com', false],
  ['https://api.example.com', '.example.com', false],
  ['https://example.com', '.example.com', true],
  ['https://badexample.com', 'example.com', true],
  ['https://api.example.com:6443', 'api.example.com:443', true],
  ['https://api.example.com', '*', false],
  ['https://192.0.2.7', '192.0.2.0/24', false],
  ['https://192.0.3.7', '192.0.2.0/24, nonsense/99', true],
  ['https://[2001:db8::1]', '2001:db8::/32', false],
  ['https://localhost', '', false],
  ['https://127.0.0.2', '', false],
])('%s with NO_PROXY=%s is proxied: %s', (server, NO_PROXY, proxied) => {
  expect(proxyFromEnvironment(new URL(server), { https_proxy: 'proxy', NO_PROXY })).toBe(proxied ? 'proxy' : undefined)
})
