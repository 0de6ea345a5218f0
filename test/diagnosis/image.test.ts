import { describe, expect, test } from '@jest/globals'
import { denying, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { installWeb, outcomeOf, POD, running, setContainers, waiting } from '../support/pod-status.js'

const IMAGE = 'registry.test/app:1'
const NOT_FOUND = `rpc error: code = NotFound desc = failed to pull and unpack image "${IMAGE}": failed to resolve reference "${IMAGE}": ${IMAGE}: not found`

/** The pull first failed `age` seconds ago. While the kubelet backs off, only the event has the error. */
const backingOff = (error, { age = 40, image = IMAGE } = {}) =>
  setContainers(installWeb({ container: { image } }), POD, {
    app: waiting('ImagePullBackOff', `Back-off pulling image "${image}"`),
  }).addEvent(`Pod/${POD}`, 'Failed', `Failed to pull image "${image}": ${error}`, { age })

describe('ImagePullBackOff', () => {
  test.each([
    ['a tag that does not exist', 'image-not-found', NOT_FOUND, 'it does not exist', /name or tag/],
    [
      "an unknown manifest, in Docker's words",
      'image-not-found',
      'manifest unknown',
      'it does not exist',
      /name or tag/,
    ],
    [
      'a private repository',
      'image-pull-denied',
      'pull access denied, repository does not exist or may require authorization',
      'access is denied',
      /imagePullSecrets/,
    ],
    [
      'wrong credentials',
      'image-pull-denied',
      'unexpected status: 401 Unauthorized',
      'access is denied',
      /imagePullSecrets/,
    ],
    [
      'another architecture',
      'image-platform-mismatch',
      'no match for platform in manifest: not found',
      "the node's platform",
      /architecture/,
    ],
    [
      'a misspelt registry',
      'registry-unknown-or-untrusted',
      'dial tcp: lookup registry.test: no such host',
      'is unknown',
      /host name/,
    ],
    [
      'a name like an error',
      'image-not-found',
      'Head "https://r.test/v2/authentication/1": 404 Not Found',
      'does not exist',
      /or tag/,
    ],
    [
      'an unknown CA',
      'registry-unknown-or-untrusted',
      'x509: certificate signed by unknown authority',
      'not trusted',
      /certificate/,
    ],
    [
      'a refused token',
      'image-pull-denied',
      'failed to authorize: failed to fetch anonymous token: unexpected status: 403 Forbidden',
      'access is denied',
      /imagePullSecrets/,
    ],
  ])('for %s fails at once when it has lasted for the grace period', async (_, code, error, summary, fix) => {
    const outcome = outcomeOf(await gate(backingOff(error)))
    expect(outcome).toMatchObject({ result: 'fail', seconds: 0, code, blames: 'Deployment/web' })
    expect(outcome.message).toContain(`cannot pull image ${IMAGE} (ImagePullBackOff`)
    expect(outcome.message).toContain(summary)
    expect(outcome.fix).toMatch(fix)
  })

  test.each([
    [0, 30],
    [20, 10],
  ])('that began %d s ago gets %d s more, for an image that is still being pushed', async (age, seconds) => {
    expect(await gate(backingOff(NOT_FOUND, { age }))).toMatchObject({ result: 'fail', seconds })
  })

  test('passes if the image arrives within the grace period', async () => {
    const cluster = backingOff(NOT_FOUND, { age: 0 })
    const meanwhile = (seconds) => seconds === 20 && setContainers(cluster, POD, { app: running({ ready: true }) })
    expect(await gate(cluster, {}, { meanwhile })).toMatchObject({ result: 'pass', seconds: 20, findings: [] })
  })

  test.each(['toomanyrequests: You have reached your pull rate limit', 'pull QPS exceeded'])(
    'for "%s" is waited for',
    async (error) => {
      expect(outcomeOf(await gate(backingOff(error)))).toMatchObject({
        result: 'timeout',
        code: 'image-pull-rate-limited',
        message: expect.stringContaining('limits the rate of pulls'),
      })
    },
  )

  test.each([
    'failed to authorize: failed to fetch anonymous token: net/http: TLS handshake timeout',
    'failed to authorize: failed to fetch oauth token: unexpected status: 502 Bad Gateway',
    'failed to copy: read tcp 192.0.2.1:4->192.0.2.2:443: read: connection reset by peer',
    'failed to copy: unexpected EOF',
    'failed to authorize: something new',
    'no space left on device',
  ])('for "%s" is waited for, and not called a denial', async (error) => {
    const { result, reason } = await gate(backingOff(error))
    expect([result, reason.endsWith(error), reason.includes('denied')]).toEqual(['timeout', true, false])
  })

  test('goes by the error in the status, where a newer kubelet has it, and not by an old event', async () => {
    const cluster = backingOff(NOT_FOUND)
    setContainers(cluster, POD, {
      app: waiting('ImagePullBackOff', `Back-off pulling image "${IMAGE}": ErrImagePull: i/o timeout`),
    })
    expect((await gate(cluster)).result).toBe('timeout')
  })

  test("quotes the runtime's error without its preamble", async () => {
    expect(outcomeOf(await gate(backingOff(NOT_FOUND))).message).toMatch(/\): not found$/)
  })

  test("does not take a word in the image's name for the error", async () => {
    const image = 'registry.test/authorizer:1'
    expect((await gate(backingOff(`${image}: not found`, { image }))).reason).toContain('it does not exist')
  })

  test('still fails when events may not be read, and says that they are missing', async () => {
    const cluster = backingOff(NOT_FOUND)
    // The status has the error only for a moment after each try.
    const status = (seconds) =>
      seconds ? waiting('ImagePullBackOff', `Back-off pulling image "${IMAGE}"`) : waiting('ErrImagePull', NOT_FOUND)
    const meanwhile = (seconds) => setContainers(cluster, POD, { app: status(seconds) })
    const { result, seconds, findings } = await gate(cluster, {}, { fails: denying('events'), meanwhile })
    expect([result, seconds, findings]).toEqual([
      'fail',
      30,
      [expect.stringContaining('ImagePullBackOff'), expect.stringMatching(/^warning: Events could not be read/)],
    ])
  })
})

test.each([
  ['ErrImagePull', NOT_FOUND, /it does not exist/],
  ['ErrImageNeverPull', `Container image "${IMAGE}" is not present with pull policy of Never`, /ErrImageNeverPull/],
])('%s fails after the grace period', async (reason, message, expected) => {
  expect(outcomeOf(await gate(setContainers(installWeb(), POD, { app: waiting(reason, message) })))).toMatchObject({
    result: 'fail',
    seconds: 30,
    message: expect.stringMatching(expected),
  })
})

test.each([
  ['app:', /The tag is empty/],
  ['my app:1', /Correct the image/],
])('InvalidImageName for "%s" fails at once, even without fail-fast', async (image, fix) => {
  const cluster = setContainers(installWeb({ container: { image } }), POD, {
    app: waiting('InvalidImageName', `couldn't parse image name "${image}": invalid reference format`),
  })
  expect(outcomeOf(await gate(cluster, { 'fail-fast': false }))).toMatchObject({
    result: 'fail',
    seconds: 0,
    code: 'image-name-invalid',
    message: expect.stringMatching(/container app .*InvalidImageName.*invalid reference format/),
    fix: expect.stringMatching(fix),
  })
})

describe('a pull that may be about to work', () => {
  function denied(others = []) {
    const cluster = installWeb({ container: { image: IMAGE }, imagePullSecrets: [{ name: 'registry' }] }, others)
    return setContainers(cluster, POD, {
      app: waiting('ImagePullBackOff', `Back-off pulling image "${IMAGE}"`),
    }).addEvent(`Pod/${POD}`, 'Failed', `Failed to pull image "${IMAGE}": 401 Unauthorized`)
  }

  test('fails if its Secret is missing, and names it', async () => {
    expect(await gate(denied())).toMatchObject({
      result: 'fail',
      reason: expect.stringContaining('Secret "registry" of its'),
    })
  })

  test('waits for a custom resource that should make that Secret', async () => {
    const status = { conditions: [{ type: 'Ready', status: 'False', message: 'the vault is sealed' }] }
    const external = o.object('external-secrets.io/v1', 'ExternalSecret', 'registry', { spec: {}, status })
    expect(await gate(denied([external]))).toMatchObject({
      result: 'timeout',
      reason: expect.stringContaining('vault is sealed'),
    })
  })

  test.each([
    [30, 'timeout'],
    [50, 'fail'],
  ])('with a Secret from %d s ago and a refusal from 40 s ago is a %s', async (age, result) => {
    const cluster = denied()
    cluster.add(o.secret('registry', {}), { creationTimestamp: secondsAgo(age) })
    expect((await gate(cluster)).result).toBe(result)
  })

  test('waits while a retry is downloading', async () => {
    const cluster = backingOff(NOT_FOUND).addEvent(`Pod/${POD}`, 'Pulling', 'Pulling image', {
      type: 'Normal',
      age: 20,
    })
    expect((await gate(cluster)).result).toBe('timeout')
  })

  test('waits after containerd\'s own "not found"', async () => {
    const error =
      'failed to prepare extraction snapshot "extract-1": parent snapshot sha256:ab does not exist: not found'
    expect(outcomeOf(await gate(backingOff(error)))).toMatchObject({ result: 'timeout', code: 'image-pull-failed' })
  })
})

test.each([
  ['registry.test/app:1-data', 'registry.test/app:1-data of volume data ('],
  [IMAGE, `${IMAGE} (`],
])('beside an image volume, a failed pull of %s names that image', async (image, named) => {
  const container = { image: IMAGE, volumeMounts: [{ name: 'data', mountPath: '/data' }] }
  const volumes = [{ name: 'data', image: { reference: 'registry.test/app:1-data' } }]
  const cluster = setContainers(installWeb({ container, volumes }), POD, {
    app: waiting('ErrImagePull', NOT_FOUND.replaceAll(IMAGE, image)),
  })
  expect(outcomeOf(await gate(cluster)).message).toContain(`cannot pull image ${named}`)
})
