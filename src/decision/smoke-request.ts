export interface SmokeRequest {
  /** As it was written. */
  url: string
  secure: boolean
  host: string
  service: string
  namespace: string | undefined
  /** The Service's, by number or name. */
  port: string | undefined
  path: string
  status: number | undefined
  contains: string | undefined
}
