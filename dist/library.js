export { gate } from './bundle.js'
