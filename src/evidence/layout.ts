// The names of the files of evidence, their limit, and their index.
import { oneLine, pluralize } from '../text/words.js'
import { table } from './render.js'

export interface EvidenceFile {
  /** Relative to the folder, as `pathOf` makes it. */
  path: string
  about: string
  text: string
}

export interface Evidence {
  /** The files, with the most useful first, since the size limit drops later ones. */
  files: EvidenceFile[]
  /** What is missing from the files, and why. */
  gaps: string[]
}

export const REPORT_FILE = 'report.json'
export const INDEX_FILE = 'index.txt'

const MAX_MIB = 50
/** File systems allow 255 bytes. */
const MAX_NAME = 200

/**
 * Joins names from the cluster into a path. None can leave its folder, or hold a character that upload-artifact
 * refuses.
 */
export const pathOf = (...names: string[]): string => names.map(fileName).join('/')

function fileName(name: string): string {
  const encoded = name.replace(/^\.|[^\w.-]/gu, (character) =>
    Buffer.from(character).toString('hex').replace(/../g, '%$&'),
  )
  // The end has the extension, and often the part that tells two long names apart.
  return encoded.length > MAX_NAME
    ? `${encoded.slice(0, MAX_NAME / 2)}~${encoded.slice(-MAX_NAME / 2)}`
    : encoded || '_'
}

export function withinLimit({ files, gaps }: Evidence): Evidence {
  let room = MAX_MIB * 2 ** 20
  const fitting = files.filter(({ text }) => {
    const size = Buffer.byteLength(text)
    if (size > room) return false
    room -= size
    return true
  })
  const leftOut = files.length - fitting.length
  return {
    files: fitting,
    gaps: leftOut ? [...gaps, `${pluralize(leftOut, 'file')} did not fit into the limit of ${MAX_MIB} MiB`] : gaps,
  }
}

export function renderIndex({ files, gaps }: Evidence): string {
  const listed = files.toSorted((a, b) => a.path.localeCompare(b.path)).map(({ path, about }) => [path, about])
  return [
    'Evidence collected by helm-gate. Secret values are replaced by ***.\n',
    table(['FILE', 'CONTENTS'], [[REPORT_FILE, "The step's report"], ...listed]),
    ...(gaps.length ? [`Not included:\n${gaps.map((gap) => `- ${oneLine(gap)}\n`).join('')}`] : []),
  ].join('\n')
}
