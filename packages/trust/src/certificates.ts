import { KeyObject, webcrypto } from 'node:crypto'
import { isIP } from 'node:net'
import { createSecureContext, type SecureContext, type TlsOptions } from 'node:tls'

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }
const DAY_MS = 86_400_000

export interface Certificate {
  key: string
  cert: string
  SNICallback?: TlsOptions['SNICallback']
}

/** A certificate authority whose key cannot be exported, and so ends with this process. */
export interface Authority {
  pem: string
  issue(hosts: string[]): Promise<Certificate>
}

export async function createAuthority(): Promise<Authority> {
  // They take a quarter of a second to load, and most commands need neither.
  await import('reflect-metadata')
  const x509 = await import('@peculiar/x509')
  const newKeys = (extractable: boolean): Promise<webcrypto.CryptoKeyPair> =>
    webcrypto.subtle.generateKey(ALGORITHM, extractable, ['sign', 'verify'])
  const validity = { notBefore: new Date(Date.now() - DAY_MS), notAfter: new Date(Date.now() + 30 * DAY_MS) }
  const keys = await newKeys(false)
  // Python 3.13 refuses a chain that lacks key usages or key identifiers.
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    ...validity,
    name: 'CN=dsh-chaos',
    keys,
    signingAlgorithm: ALGORITHM,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  })
  return {
    pem: root.toString('pem'),
    async issue(hosts) {
      const { publicKey, privateKey } = await newKeys(true)
      const leaf = await x509.X509CertificateGenerator.create({
        ...validity,
        subject: 'CN=dsh-chaos proxy',
        issuer: root.subject,
        publicKey,
        signingKey: keys.privateKey,
        signingAlgorithm: ALGORITHM,
        extensions: [
          new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
          new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
          new x509.SubjectAlternativeNameExtension(hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value }))),
          await x509.AuthorityKeyIdentifierExtension.create(keys.publicKey),
        ],
      })
      const key = KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' }).toString()
      return { key, cert: leaf.toString('pem') }
    },
  }
}

/** A certificate's own wildcard covers one label, so a host that matches a glob gets a certificate when it is asked for. */
export async function certificateFor(authority: Authority, hosts: string[]): Promise<Certificate> {
  const named = hosts.filter((host) => !host.includes('*'))
  if (named.length === hosts.length) return authority.issue(hosts)
  const issued = new Map<string, Promise<SecureContext>>()
  return {
    ...(await authority.issue([...named, 'localhost'])),
    SNICallback(host, done) {
      if (!issued.has(host)) issued.set(host, authority.issue([host]).then(createSecureContext))
      issued.get(host)!.then((context) => done(null, context), done)
    },
  }
}
