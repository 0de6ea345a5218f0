import type { Writable } from 'node:stream'
import { setFlagsFromString } from 'node:v8'
import type { OutputSink, OutputStream } from '../process/subprocess.js'

/**
 * A line that comes in pieces is held this long. A runner masks secrets and reads workflow commands line by line, so
 * nothing else must get between the pieces. A prompt must still appear.
 */
const HOLD_MS = 50
const MAX_HELD = 64 * 1024
/**
 * Under a long output, Node 24 would let the heap for short-lived objects grow to 192 MiB. It is held at its size from
 * here on.
 */
const LONG_OUTPUT = 2 ** 20

/** Writes our own lines and a command's two streams to one stream, and starts a new line when the writer changes. */
export class Printer {
  /** The stream whose last line has been written without its newline. */
  #unfinished: OutputStream | undefined
  readonly #held = new Map<OutputStream, string>()
  #holding: NodeJS.Timeout | undefined
  #relayed = 0

  /** `makeRoom` is called before each write, for a view that has to be erased. */
  constructor(
    private readonly stream: Writable,
    private readonly makeRoom?: () => unknown,
  ) {}

  get isMidLine(): boolean {
    return this.#unfinished !== undefined
  }

  line(text: string): void {
    this.makeRoom?.()
    this.endLine()
    this.stream.write(`${text}\n`)
  }

  /** Ends an unfinished line. Call it before writing to the stream by other means. */
  endLine(): void {
    if (this.#unfinished) this.stream.write('\n')
    this.#unfinished = undefined
  }

  /** Writes what is held, and ends its line. */
  finish(): void {
    this.#flush()
    this.endLine()
  }

  readonly relay: OutputSink = (piece, source) => {
    if (this.#relayed < LONG_OUTPUT && (this.#relayed += piece.length) >= LONG_OUTPUT) {
      setFlagsFromString('--semi-space-growth-factor=1')
    }
    const text = (this.#held.get(source) ?? '') + piece
    const lineStart = text.lastIndexOf('\n') + 1
    const end = text.length - lineStart > MAX_HELD ? text.length : lineStart
    this.#write(text.slice(0, end), source)
    this.#held.set(source, text.slice(end))
    if (end) this.#stopHolding()
    // While the command is held back, the rest of its line cannot come.
    if (this.stream.writableNeedDrain) return this.#written().then(() => this.#hold())
    this.#hold()
    return undefined
  }

  #flush(): void {
    this.#stopHolding()
    for (const [source, text] of this.#held) this.#write(text, source)
    this.#held.clear()
  }

  #hold(): void {
    this.#holding ??= setTimeout(() => this.#flush(), HOLD_MS)
  }

  #stopHolding(): void {
    clearTimeout(this.#holding)
    this.#holding = undefined
  }

  #write(text: string, source: OutputStream): void {
    if (!text) return
    this.makeRoom?.()
    if (this.#unfinished !== source) this.endLine()
    this.stream.write(text)
    this.#unfinished = text.endsWith('\n') ? undefined : source
  }

  /** Resolves when the stream has caught up. Unlike the event `drain`, it also does when the reader has gone. */
  #written(): Promise<void> {
    return new Promise((done) => this.stream.write('', () => done()))
  }
}
