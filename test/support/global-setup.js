import { startCluster } from '../cluster/start.js'
import { currentBuild } from './build.js'

export default async function setUp() {
  currentBuild()
  globalThis.testCluster = await startCluster()
  process.env.TEST_CLUSTER = JSON.stringify(globalThis.testCluster.info)
}
