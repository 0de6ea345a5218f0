import { runWatchdog } from './bundle.js'

await runWatchdog()
