import { expect, test } from '@jest/globals'
import { parseManifest } from '../../src/helm/manifest.js'
import { manifestIn } from '../../src/helm/saved-output.js'

const read = (text) =>
  parseManifest(manifestIn(text, 'next.yaml'), 'next.yaml').map(({ object }) => object.metadata.name)

const object = (name) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  a: |\n    NOTES:\n    Error: none\n`
const MANIFEST = `---\n# Source: web/templates/a.yaml\n${object('a')}`
const STATUS = 'NAME: web\nLAST DEPLOYED: Fri Dec 25 2026\nSTATUS: deployed\n'

test.each([
  [
    'a dependency update',
    `Hang tight while we grab the latest...\n...Successfully got an update from "x"\nUpdate Complete. ⎈Happy Helming!⎈\nSaving 1 charts\n${MANIFEST}`,
  ],
  [
    'a warning, and no separator',
    `WARNING: Kubernetes configuration file is group-readable: it is insecure\n${object('a')}`,
  ],
  ['a pull from a registry', `Pulled: registry.test/web:1\nDigest: sha256:abc\n${MANIFEST}`],
  ['a log line at the end', `${MANIFEST}level=WARN msg="a: b: c"\n`],
  [
    'a status, saved on Windows',
    `${STATUS}COMPUTED VALUES:\nkind: x\n\nMANIFEST:\n${MANIFEST}\nNOTES:\n---\nError: a note: {\n`.replaceAll(
      '\n',
      '\r\n',
    ),
  ],
  ['a release as JSON', `WARNING: x\n${JSON.stringify({ name: 'web', manifest: MANIFEST }, null, 2)}`],
  ['keys in the order of the alphabet', `data: {}\nkind: ConfigMap\napiVersion: v1\nmetadata: {name: a}\n---\n`],
  ['JSON that begins with a name', `{"name": "x", "kind": "ConfigMap", "apiVersion": "v1", "metadata": {"name": "a"}}`],
])('the manifest is found with %s', (_, text) => expect(read(text)).toEqual(['a']))

test.each([
  [
    `${MANIFEST}Error: YAML parse error on web/templates/b.yaml: hunter2\n`,
    /^next.yaml holds an error of Helm's(?!.*hunter2)/,
  ],
  [`${STATUS}MANIFEST:\n${MANIFEST}---\n# HIDDEN: The Secret output has been suppressed\n`, '--hide-secret'],
  [`${STATUS}NOTES:\nhello\n`, 'no MANIFEST section. Save the output of helm template'],
  ['shop, web, Deployment (apps) has changed:\n-  replicas: 1\n', 'helm diff'],
  ['Saving 1 charts\n---\na: [\n', 'at line 4'],
  [`metadata: {name: b}\n${MANIFEST}`, 'document 1 is not a Kubernetes object'],
])('%j is refused with its cause', (text, message) => expect(() => read(text)).toThrow(message))
