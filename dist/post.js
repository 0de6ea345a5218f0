import { runPostStep } from './bundle.js'

await runPostStep()
