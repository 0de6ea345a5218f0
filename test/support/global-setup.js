import { startCluster } from '../cluster/start.js'

export default async function setUp() {
  globalThis.testCluster = await startCluster()
  process.env.TEST_CLUSTER = JSON.stringify(globalThis.testCluster.info)
}
