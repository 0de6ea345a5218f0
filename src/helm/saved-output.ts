// Finds the manifest in what Helm has printed, as people save it.
// See WriteTable in https://github.com/helm/helm/blob/v4.2.0/pkg/cmd/status.go
import { listAt, stringAt } from '../kube/json.js'
import { UserError } from '../text/errors.js'
import { parseYaml } from '../text/yaml.js'

const USE = 'Save the output of helm template, or of helm upgrade --dry-run=server'

/** Output that is Helm's, and has no manifest that can be used. */
const NO_MANIFEST: [RegExp, string][] = [
  [/^Error: /m, `holds an error of Helm's, so the chart did not render. ${USE}, once that succeeds`],
  [/^# HIDDEN: The Secret output/m, 'lacks its Secrets, because of --hide-secret. Render it without that flag'],
  [/^\S+, \S+, \w+ \(\S*\) has (changed|been added|been removed):$/m, `is the output of helm diff. ${USE}`],
  [/^(NAME: .*\nLAST DEPLOYED: |USER-SUPPLIED VALUES:$)/m, `describes a release, and has no MANIFEST section. ${USE}`],
]

/** Lines that Helm, its logger and client-go print, which `2>&1` puts among the others. */
const CHATTER =
  /^(WARNING: |[\w/]+\.go:\d+: |(time=\S+ )?level=\w+ |[IWE]\d{4} \d\d:\d\d|(Pulled|Digest): |Saving \d+ charts|Downloading \S+ from repo|Deleting outdated charts).*/gm

/** What is left out becomes empty lines, so that an error still names the right line. */
const blank = (text: string): string => text.replace(/[^\n]/g, '')

/**
 * Extracts the manifest from saved Helm output. Throws a `UserError` that names `source` if the output has no usable
 * manifest, as with an error of Helm's or the output of helm diff.
 */
export function manifestIn(saved: string, source: string): string {
  const text = withoutStatus(saved.replace(/\r\n?/g, '\n').replace(CHATTER, ''))
  const cause = NO_MANIFEST.find(([mark]) => mark.test(text))?.[1]
  if (cause) throw new UserError(`${source} ${cause}`)
  return fromRelease(text, source) ?? withoutPreamble(text)
}

/** `helm upgrade --dry-run` and `helm get all` print the hooks and the manifest between the values and the notes. */
function withoutStatus(text: string): string {
  const start = /^MANIFEST:$/m.test(text) ? text.search(/^(HOOKS|MANIFEST):$/m) : -1
  if (start < 0) return text
  const [sections = ''] = text.slice(start).split(/^NOTES:$/m)
  return blank(text.slice(0, start)) + sections.replace(/^(HOOKS|MANIFEST):$/gm, '---')
}

/** With `--output json` or `yaml`, Helm prints the whole release. */
function fromRelease(text: string, source: string): string | undefined {
  const start = /^manifest: |^[ \t]*\{\s*"name":/m.test(text) ? text.search(/^(\{|[a-z_]+:)/m) : -1
  const [release] = start < 0 ? [] : parseYaml(blank(text.slice(0, start)) + text.slice(start), source)
  const manifest = stringAt(release?.value, 'manifest')
  if (manifest === undefined || stringAt(release?.value, 'kind')) return undefined
  const hooks = listAt(release?.value, 'hooks').map(
    (hook) => `# Source: ${stringAt(hook, 'path')}\n${stringAt(hook, 'manifest')}`,
  )
  return [manifest, ...hooks].join('\n---\n')
}

/**
 * Helm begins each object with `---`, so other words before the first are its own, such as those of
 * --dependency-update.
 */
function withoutPreamble(text: string): string {
  const end = text.search(/^---/m)
  const preamble = text.slice(0, Math.max(end, 0))
  return /^[ \t-]*["']?(apiVersion|kind|metadata)["']?\s*:|^[ \t]*[{[]/m.test(preamble)
    ? text
    : blank(preamble) + text.slice(preamble.length)
}
