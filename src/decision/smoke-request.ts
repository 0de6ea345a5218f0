export interface SmokeRequest {
  /** The URL as the user wrote it. */
  url: string
  secure: boolean
  host: string
  service: string
  namespace: string | undefined
  /** The Service's port, by number or name. */
  port: string | undefined
  path: string
  status: number | undefined
  contains: string | undefined
  /** By name, in lower case. Every value but that of `host` is a secret. */
  headers: Record<string, string>
}
