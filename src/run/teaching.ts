// The redactor learns from everything that a decision reads, before the decision sees it. So no decision can forget to
// tell it.
import type { Settings } from '../decision/settings.js'
import type { SmokeRequest } from '../decision/smoke-request.js'
import { valuesSecretsOf } from '../gitops/flux-values.js'
import { isRecord } from '../helm/history.js'
import { decodeRecord, decodeRecordWithoutKeeping } from '../helm/record.js'
import { targetNamespaceOf, type Release } from '../helm/release.js'
import { memoize, unique } from '../kube/collections.js'
import { Secret } from '../kube/kinds.js'
import { isKind, refKey, refOf, type KubeObject } from '../kube/object.js'
import { whenRead, type Result } from '../kube/result.js'
import type { Snapshot, WatchedSnapshot } from '../kube/snapshot.js'
import { credentialsIn } from '../secrets/credentials.js'
import { publicNamesOf, secretsIn, secretsInMessages, valuesIn } from '../secrets/objects.js'
import { isPlain } from '../secrets/plain.js'
import type { Redactor } from '../secrets/redactor.js'
import { fromBase64 } from '../text/encoding.js'

/** Wraps a snapshot, so that the redactor learns the secrets in each of its answers. */
export function teaching(snapshot: WatchedSnapshot, redactor: Redactor): WatchedSnapshot {
  const teacher = new Teacher(redactor)
  return {
    ...teacher.readsOf(snapshot),
    readFresh: (read) => snapshot.readFresh((fresh) => read(teacher.readsOf(fresh))),
    evaluate: (assess) => snapshot.evaluate(assess),
    refresh: () => snapshot.refresh(),
    forgetAnswers: () => snapshot.forgetAnswers(),
    nextChange: (awaited, isLong) => snapshot.nextChange(awaited, isLong),
    wake: () => snapshot.wake(),
  }
}

/** Secrets and Helm's records are listed as metadata only. Their data comes from `contents` and `excerpts`. */
const isWhole = (object: KubeObject): boolean => !isKind(object, Secret) && !isRecord(object)

class Teacher {
  /** The answers and objects that have been searched. The same ones are read in every evaluation. */
  readonly #searched = new WeakSet()
  /** The Secrets that Flux hands to Helm as values, by `refKey`. Helm's errors may quote any one of those values. */
  readonly #valuesSecrets = new Set<string>()

  constructor(private readonly redactor: Redactor) {}

  /** Every method is named, so that a new way to read the cluster does not compile until it is here. */
  readsOf(snapshot: Snapshot): Snapshot {
    return {
      get: (...request) => whenRead(snapshot.get(...request), (object) => this.#fromObject(object)),
      list: (...request) => whenRead(snapshot.list(...request), (objects) => this.#fromList(objects)),
      events: (...request) => whenRead(snapshot.events(...request), (events) => this.#fromList(events)),
      contents: (object) =>
        whenRead(snapshot.contents(object), (contents) => this.#fromContents(contents, decodeRecord)),
      excerpts: (objects, excerpt) =>
        snapshot.excerpts(objects, (contents) => {
          this.#fromContents(contents, decodeRecordWithoutKeeping)
          return excerpt(contents)
        }),
      lastSeen: (ref) => this.#fromObject(snapshot.lastSeen(ref)),
      log: (request) => {
        this.#fromObject(request.pod)
        return this.#fromText(snapshot.log(request), (log) => log)
      },
      httpGet: (request) => {
        this.#fromObject(request.pod)
        return this.#fromText(snapshot.httpGet(request), (answer) => ('body' in answer ? answer.body : ''))
      },
      dryRun: (request) => this.#fromText(snapshot.dryRun(request), () => ''),
      resource: (kind) => snapshot.resource(kind),
      apiResources: () => snapshot.apiResources(),
      keepLog: (pod, container) => snapshot.keepLog(pod, container),
      allowed: (access) => snapshot.allowed(access),
      contains: (commit, ancestor) => snapshot.contains(commit, ancestor),
    }
  }

  #fromObject(object: KubeObject | undefined): KubeObject | undefined {
    if (object && isWhole(object) && this.#isNew(object)) {
      this.#noteValuesSecrets(object)
      this.redactor.learn(secretsIn(object))
    }
    return object
  }

  /**
   * Learns from a list, but skips plain words. It may hold other teams' pods, and if one has the password `postgres`,
   * that word must not be masked in every log of ours.
   */
  #fromList(objects: readonly KubeObject[]): void {
    if (!this.#isNew(objects)) return
    for (const object of objects.filter(isWhole)) {
      this.#noteValuesSecrets(object)
      this.redactor.learn([...secretsIn(object).filter((value) => !isPlain(value)), ...secretsInMessages(object)])
    }
  }

  #noteValuesSecrets(object: KubeObject): void {
    for (const ref of valuesSecretsOf(object)) this.#valuesSecrets.add(refKey(ref))
  }

  #fromContents(contents: KubeObject, decode: typeof decodeRecord): void {
    if (!this.#isNew(contents)) return
    if (isRecord(contents)) {
      whenRead(decode(contents), (release) => {
        this.redactor.learn(declaredSecrets(release))
        this.redactor.learnPublic(declaredNames(release))
      })
      return
    }
    this.redactor.learn(secretsIn(contents))
    if (this.#valuesSecrets.has(refKey(refOf(contents)))) this.redactor.learn(valuesIn(contents))
  }

  /** A refusal is searched too, since the API server repeats what it refuses. */
  #fromText<T>(answer: Result<T>, textOf: (value: T) => string): Result<T> {
    if (this.#isNew(answer)) {
      this.redactor.learn(credentialsIn(answer.ok ? textOf(answer.value) : answer.problem.message))
    }
    return answer
  }

  #isNew(read: object): boolean {
    const isNew = !this.#searched.has(read)
    this.#searched.add(read)
    return isNew
  }
}

const declaredSecrets = memoize(({ objects, hooks }: Release): string[] =>
  unique([...objects, ...hooks].flatMap(({ object }) => secretsIn(object))),
)

export const declaredNames = memoize((release: Release): string[] =>
  unique([
    release.name,
    release.namespace,
    targetNamespaceOf(release),
    ...[...release.objects, ...release.hooks].flatMap(({ object }) => publicNamesOf(object)),
  ]),
)

/** An application may print only a part of a header, such as the token after `Bearer` or the value of one cookie. */
function secretsOfRequest({ url, headers }: SmokeRequest): string[] {
  const values = Object.entries(headers).flatMap(([name, value]) => (name === 'host' ? [] : value))
  const parts = values.flatMap((value) => value.split(/[\s;,=]+/)).filter((part) => !isPlain(part))
  const logins = values.flatMap((value) => /^Basic +(\S+)/i.exec(value)?.[1] ?? []).map(fromBase64)
  const passwords = logins.map((login) => login.slice(login.indexOf(':') + 1))
  const tokens = values.flatMap((value) => /^\w+ +(\S+)$/.exec(value)?.[1] ?? [])
  return [...credentialsIn(url), ...values, ...tokens, ...parts, ...passwords]
}

/** Teaches the redactor what the files and requests of the inputs hold. */
export function teachInputs({ manifest = [], nextManifest = [], smoke }: Settings, redactor: Redactor): void {
  const objects = [...manifest, ...nextManifest].map(({ object }) => object)
  redactor.learn([...objects.flatMap(secretsIn), ...smoke.flatMap(secretsOfRequest)])
  redactor.learnPublic(objects.flatMap((object) => publicNamesOf(object)))
}
