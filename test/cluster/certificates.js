import { generateKeyPairSync, randomBytes } from 'node:crypto'
import forge from 'node-forge'

const DAY = 86_400_000

/** A certificate that can serve the test cluster's addresses and sign others. Without an `issuer` it signs itself. */
export function issueCertificate(commonName, issuer, organizationName) {
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' })
  const { n, e } = forge.pki.privateKeyFromPem(key)
  const subject = Object.entries({ commonName, organizationName }).flatMap(([name, value]) =>
    value ? { name, value } : [],
  )
  const altNames = [
    { type: 7, ip: '127.0.0.1' },
    { type: 2, value: 'api.test' },
  ]
  const certificate = Object.assign(forge.pki.createCertificate(), {
    publicKey: forge.pki.setRsaPublicKey(n, e),
    serialNumber: `01${randomBytes(8).toString('hex')}`,
    validity: { notBefore: new Date(Date.now() - DAY), notAfter: new Date(Date.now() + 30 * DAY) },
  })
  certificate.setSubject(subject)
  certificate.setIssuer(issuer ? forge.pki.certificateFromPem(issuer.cert).subject.attributes : subject)
  certificate.setExtensions([
    { name: 'basicConstraints', cA: true },
    { name: 'subjectAltName', altNames },
  ])
  certificate.sign(forge.pki.privateKeyFromPem(issuer?.key ?? key), forge.md.sha256.create())
  return { cert: forge.pki.certificateToPem(certificate), key }
}
